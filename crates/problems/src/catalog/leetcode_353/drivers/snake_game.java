// Calls LeetCode's SnakeGame class.
class GridtickDriver {
    static void drive(java.lang.String[] words, java.io.Writer out) throws Throwable {
        if (java.lang.System.getenv("GRIDTICK_TWICE") != null) play(words, new java.io.StringWriter());
        play(words, out);
    }

    static void play(java.lang.String[] words, java.io.Writer out) throws Throwable {
        int[][] food = new int[Integer.parseInt(words[2])][2];
        for (int at = 0; at < 2 * food.length; at++) {
            food[at / 2][at % 2] = Integer.parseInt(words[3 + at]);
        }
        GRIDTICK_ENTRY game =
            GRIDTICK_NEW(Integer.parseInt(words[0]), Integer.parseInt(words[1]), food);
        String moves = words[words.length - 1];
        out.write("[null");
        for (int at = 0; at < moves.length() - 1; at++) {
            // Not interned, as on LeetCode: comparing it with == fails there too.
            long score = game.move(new String(new char[] {moves.charAt(at)}));
            out.write("," + score);
            if (score == -1) out.flush();
        }
        out.write("]\n");
    }
}
