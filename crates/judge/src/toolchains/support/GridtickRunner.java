// Hands the problem's driver its words and somewhere to write.
class GridtickRunner {
    public static void main(String[] arguments) throws Throwable {
        byte[] bytes = new byte[(int) new java.io.File("gridtick.words").length()];
        try (java.io.InputStream in = new java.io.FileInputStream("gridtick.words")) {
            new java.io.DataInputStream(in).readFully(bytes);
        }
        java.util.StringTokenizer tokens = new java.util.StringTokenizer(new String(bytes));
        String[] words = new String[tokens.countTokens()];
        for (int at = 0; at < words.length; at++) words[at] = tokens.nextToken();
        try (java.io.Writer out = new java.io.BufferedWriter(new java.io.FileWriter("gridtick.answer"))) {
            GridtickDriver.drive(words, out);
        }
    }
}
