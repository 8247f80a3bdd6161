// reach is L. A turn is its seconds after the one before, to 'L' or 'R'.
fun solve(reach: Long, turns: List<Pair<Long, Char>>): Long {
    // TODO: return the second in which the snake dies.
    return 0
}

fun main() {
    val words = java.util.StringTokenizer(System.`in`.bufferedReader().readText())
    val reach = words.nextToken().toLong()
    val turns = List(words.nextToken().toInt()) { words.nextToken().toLong() to words.nextToken()[0] }
    println(solve(reach, turns))
}
