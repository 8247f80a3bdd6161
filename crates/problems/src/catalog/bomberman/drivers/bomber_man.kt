// Calls HackerRank's bomberMan function. By reflection, because it may be private, may be in a class
// or an object, and takes an array or a list.
object GridtickDriver {
    fun drive(words: List<String>, out: java.io.Writer) {
        val grid = words.drop(3)
        val owner = Class.forName("GRIDTICK_CLASS")
        for (method in owner.declaredMethods) {
            val types = method.parameterTypes
            if (method.name != "GRIDTICK_NAME" || types.size != 2) continue
            val given: Any = if (types[1].isArray) grid.toTypedArray() else java.util.ArrayList(grid)
            if (!types[1].isInstance(given)) continue
            val isStatic = java.lang.reflect.Modifier.isStatic(method.modifiers)
            val maker = if (isStatic) null else owner.getDeclaredConstructor().apply { isAccessible = true }
            method.isAccessible = true
            val rows = try {
                method.invoke(maker?.newInstance(), words[2].toInt(), given)
            } catch (wrapper: java.lang.reflect.InvocationTargetException) {
                throw wrapper.targetException
            }
            for (row in if (rows is Array<*>) rows.asList() else rows as Iterable<*>) out.write("$row\n")
            return
        }
        throw NoSuchMethodError("GRIDTICK_NAME must take an Int, and Array<String> or List<String>")
    }
}
