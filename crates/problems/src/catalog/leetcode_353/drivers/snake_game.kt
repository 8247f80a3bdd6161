// Calls LeetCode's SnakeGame class.
object GridtickDriver {
    fun drive(words: List<String>, out: java.io.Writer) {
        if (System.getenv("GRIDTICK_TWICE") != null) play(words, java.io.StringWriter())
        play(words, out)
    }

    private fun play(words: List<String>, out: java.io.Writer) {
        val food = Array(words[2].toInt()) { intArrayOf(words[3 + 2 * it].toInt(), words[4 + 2 * it].toInt()) }
        val game = GRIDTICK_ENTRY(words[0].toInt(), words[1].toInt(), food)
        out.write("[null")
        for (letter in words.last().dropLast(1)) {
            val score = game.move(letter.toString()).toString()
            out.write(",$score")
            if (score == "-1") out.flush()
        }
        out.write("]\n")
    }
}
