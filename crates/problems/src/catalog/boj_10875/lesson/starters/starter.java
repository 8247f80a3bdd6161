import java.util.*;

class Main {
    // reach is L. Turn i comes waits[i] seconds after the one before, and sides[i] is 'L' or 'R'.
    static long solve(long reach, long[] waits, char[] sides) {
        // TODO: return the second in which the snake dies.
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
