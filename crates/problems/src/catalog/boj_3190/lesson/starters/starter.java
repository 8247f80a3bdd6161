import java.util.*;

class Main {
    // {starter-apple}
    // {starter-seconds-and-sides}
    static int solve(int n, int[][] apples, int[] seconds, char[] sides) {
        // {starter-todo-end}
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
