// As on LeetCode, the judge reads the input and calls this class.
// A piece of food is [row, column], from 0.
class SnakeGame(val width: Int, val height: Int, val food: Array<IntArray>) {
    // direction is "U", "D", "L" or "R".
    fun move(direction: String): Int {
        // TODO: return the score after this move, or -1 if it ends the game.
        return 0
    }
}
