data class Step(val down: Int, val right: Int)

val body = ArrayDeque(listOf(1 to 1))

fun numbers() = readln().split(" ").map { it.toInt() }

fun main() {
    val size = readln().toInt()
    val apples = List(readln().toInt()) { numbers() }.map { it[0] to it[1] }.toMutableSet()
    val turns = List(readln().toInt()) { readln().split(" ") }.associate { it[0].toInt() to it[1] }
    var step = Step(0, 1)
    var second = 0
    fun turn() {
        if (turns[second] == "L") step = Step(-step.right, step.down)
        if (turns[second] == "D") step = Step(-step.right, step.down)
    }
    while (true) {
        second++
        val (row, col) = body.last()
        val head = Pair(row + step.down, col + step.right)
        if (head.first !in 1..size || head.second !in 1..size || body.any { it == head }) break
        body.addLast(head)
        if (!apples.remove(head)) body.removeFirst()
        turn()
    }
    println(second)
}
