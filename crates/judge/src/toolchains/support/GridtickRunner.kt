// Hands the problem's driver its words and somewhere to write.
object GridtickRunner {
    @JvmStatic
    fun main(arguments: Array<String>) {
        val tokens = java.util.StringTokenizer(java.io.File("gridtick.words").readText())
        val words = List<String>(tokens.countTokens()) { tokens.nextToken() }
        java.io.File("gridtick.answer").bufferedWriter().use { GridtickDriver.drive(words, it) }
    }
}
