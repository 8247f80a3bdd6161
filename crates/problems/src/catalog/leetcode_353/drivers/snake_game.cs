// Calls LeetCode's SnakeGame class.
static class GridtickDriver {
    // LeetCode once passed the food as int[,].
    class Food {
        public int[][] Cells;

        public static implicit operator int[][](Food food) { return food.Cells; }

        public static implicit operator int[,](Food food) {
            var table = new int[food.Cells.Length, 2];
            for (int at = 0; at < table.Length; at++) table[at / 2, at % 2] = food.Cells[at / 2][at % 2];
            return table;
        }
    }

    static void Main() {
        if (System.Environment.GetEnvironmentVariable("GRIDTICK_TWICE") != null) Play();
        Play();
    }

    static void Play() {
        string[] words = System.IO.File.ReadAllText("gridtick.words")
            .Split(new[] {' ', '\n'}, System.StringSplitOptions.RemoveEmptyEntries);
        var food = new Food {Cells = new int[int.Parse(words[2])][]};
        for (int at = 0; at < food.Cells.Length; at++) {
            food.Cells[at] = new[] {int.Parse(words[3 + 2 * at]), int.Parse(words[4 + 2 * at])};
        }
        var game = new global::GRIDTICK_ENTRY(int.Parse(words[0]), int.Parse(words[1]), food);
        using (var output = new System.IO.StreamWriter("gridtick.answer")) {
            output.Write("[null");
            foreach (char direction in words[words.Length - 1].TrimEnd('.')) {
                long score = game.GRIDTICK_METHOD(direction.ToString());
                output.Write("," + score);
                if (score == -1) output.Flush();
            }
            output.Write("]\n");
        }
    }
}
