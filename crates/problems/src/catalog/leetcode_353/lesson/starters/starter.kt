// {starter-called}
// {starter-food}
class SnakeGame(val width: Int, val height: Int, val food: Array<IntArray>) {
    // {starter-direction}
    fun move(direction: String): Int {
        // {starter-todo-score}
        return 0
    }
}
