// An apple is row to column, from 1. A turn is the second after which it comes, to 'L' or 'D'.
fun solve(n: Int, apples: List<Pair<Int, Int>>, turns: List<Pair<Int, Char>>): Int {
    // TODO: return the second in which the game ends.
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
