private fun blast(grid: Array<String>) = Array(grid.size) { r ->
    fun bomb(r: Int, c: Int) = grid.getOrNull(r)?.getOrNull(c) == 'O'
    grid[r].indices.joinToString("") { c ->
        if ((-1..1).any { bomb(r + it, c) || bomb(r, c + it) }) "." else "O"
    }
}

fun bomberMan(n: Int, grid: Array<String>): Array<String> = when {
    n == 1 -> grid
    n % 2 == 0 -> Array(grid.size) { "O".repeat(grid[0].length) }
    n % 4 == 3 -> blast(grid)
    else -> blast(blast(grid))
}
