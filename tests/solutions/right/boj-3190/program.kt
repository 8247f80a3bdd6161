package baekjoon.`3190`

import kotlin.system.exitProcess

data class Cell(val r: Int, val c: Int)

object Main {
    private val body = ArrayDeque(listOf(Cell(1, 1)))

    @JvmStatic
    fun main(args: Array<String>) {
        val n = readln().toInt()
        val apples = List(readln().toInt()) { readln().split(" ").map(String::toInt) }
            .map { (r, c) -> Cell(r, c) }.toMutableSet()
        val turns = List(readln().toInt()) { readln().split(" ") }.associate { (t, side) -> t.toInt() to side }
        var step = Cell(0, 1)
        for (t in 1..Int.MAX_VALUE) {
            val head = Cell(body.last().r + step.r, body.last().c + step.c)
            if (head.r !in 1..n || head.c !in 1..n || head in body) {
                println(t)
                exitProcess(0)
            }
            body.addLast(head)
            if (!apples.remove(head)) body.removeFirst()
            when (turns[t]) {
                "D" -> step = Cell(step.c, -step.r)
                "L" -> step = Cell(-step.c, step.r)
            }
        }
    }
}
