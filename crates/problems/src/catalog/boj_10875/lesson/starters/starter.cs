using System;
using System.Collections.Generic;

class Program {
    // {starter-reach}
    // {starter-waits-and-sides}
    static long Solve(long reach, long[] waits, char[] sides) {
        // {starter-todo-death}
        return 0;
    }

    static void Main() {
        var words = new Queue<string>(
            Console.In.ReadToEnd().Split(new char[0], StringSplitOptions.RemoveEmptyEntries));
        long reach = long.Parse(words.Dequeue());
        var waits = new long[int.Parse(words.Dequeue())];
        var sides = new char[waits.Length];
        for (int i = 0; i < waits.Length; i++) {
            waits[i] = long.Parse(words.Dequeue());
            sides[i] = words.Dequeue()[0];
        }
        Console.WriteLine(Solve(reach, waits, sides));
    }
}
