// {starter-grid}
fun bomberMan(n: Int, grid: Array<String>): Array<String> {
    // {starter-todo-rows}
    return grid
}

fun main() {
    val words = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    val (rows, _, n) = List(3) { words.nextToken().toInt() }
    val grid = Array<String>(rows) { words.nextToken() }
    println(bomberMan(n, grid).joinToString("\n"))
}
