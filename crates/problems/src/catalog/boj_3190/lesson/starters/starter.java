import java.util.*;

class Main {
    // An apple is {row, column}, from 1. Turn i comes after seconds[i], and sides[i] is 'L' or 'D'.
    static int solve(int n, int[][] apples, int[] seconds, char[] sides) {
        // TODO: return the second in which the game ends.
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] apples = new int[in.nextInt()][];
        for (int i = 0; i < apples.length; i++) {
            apples[i] = new int[] {in.nextInt(), in.nextInt()};
        }
        int[] seconds = new int[in.nextInt()];
        char[] sides = new char[seconds.length];
        for (int i = 0; i < seconds.length; i++) {
            seconds[i] = in.nextInt();
            sides[i] = in.next().charAt(0);
        }
        System.out.println(solve(n, apples, seconds, sides));
    }
}
