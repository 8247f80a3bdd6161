// {starter-reach}
// {starter-wait-and-side}
fun solve(reach: Long, turns: List<Pair<Long, Char>>): Long {
    // {starter-todo-death}
    return 0
}

fun main() {
    val words = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    val reach = words.nextToken().toLong()
    val turns = List(words.nextToken().toInt()) { words.nextToken().toLong() to words.nextToken()[0] }
    println(solve(reach, turns))
}
