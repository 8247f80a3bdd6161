// {starter-apple}
// {starter-second-and-side}
fun solve(n: Int, apples: List<Pair<Int, Int>>, turns: List<Pair<Int, Char>>): Int {
    // {starter-todo-end}
    return 0
}

fun main() {
    val words = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    fun number() = words.nextToken().toInt()
    val n = number()
    val apples = List(number()) { number() to number() }
    val turns = List(number()) { number() to words.nextToken()[0] }
    println(solve(n, apples, turns))
}
