// Calls HackerRank's bomberMan function. By reflection, because it may be private, may not be
// static, and takes a List or, in the older form, an array.
using System;
using System.Collections.Generic;
using System.Reflection;

static class GridtickDriver {
    const BindingFlags Any =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;

    static void Main() {
        var words = new List<string>(System.IO.File.ReadAllText("gridtick.words").Trim().Split());
        List<string> grid = words.GetRange(3, words.Count - 3);
        Type owner = typeof(global::GRIDTICK_OWNER);
        foreach (MethodInfo method in owner.GetMethods(Any)) {
            ParameterInfo[] parameters = method.GetParameters();
            if (method.Name != "GRIDTICK_NAME" || parameters.Length != 2) continue;
            object given = parameters[1].ParameterType.IsArray ? (object) grid.ToArray() : grid;
            if (!parameters[1].ParameterType.IsInstanceOfType(given)) continue;
            object target = method.IsStatic ? null : Activator.CreateInstance(owner, true);
            try {
                object rows = method.Invoke(target, new[] {int.Parse(words[2]), given});
                System.IO.File.WriteAllLines("gridtick.answer", (IEnumerable<string>) rows);
            } catch (TargetInvocationException wrapper) {
                Console.Error.WriteLine(wrapper.InnerException);
                Environment.Exit(1);
            }
            return;
        }
        throw new MissingMethodException("GRIDTICK_NAME must take an int, and List<string> or string[]");
    }
}
