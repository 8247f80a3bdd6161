import java.util.*;

class Main {
    // {starter-reach}
    // {starter-waits-and-sides}
    static long solve(long reach, long[] waits, char[] sides) {
        // {starter-todo-death}
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long reach = in.nextLong();
        long[] waits = new long[in.nextInt()];
        char[] sides = new char[waits.length];
        for (int i = 0; i < waits.length; i++) {
            waits[i] = in.nextLong();
            sides[i] = in.next().charAt(0);
        }
        System.out.println(solve(reach, waits, sides));
    }
}
