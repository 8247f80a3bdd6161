using System;
using System.Collections.Generic;

class Program {
    // {starter-apple}
    // {starter-seconds-and-sides}
    static int Solve(int n, int[][] apples, int[] seconds, char[] sides) {
        // {starter-todo-end}
        return 0;
    }

    static void Main() {
        var words = new Queue<string>(
            Console.In.ReadToEnd().Split(new char[0], StringSplitOptions.RemoveEmptyEntries));
        int n = int.Parse(words.Dequeue());
        var apples = new int[int.Parse(words.Dequeue())][];
        for (int i = 0; i < apples.Length; i++) {
            apples[i] = new[] {int.Parse(words.Dequeue()), int.Parse(words.Dequeue())};
        }
        var seconds = new int[int.Parse(words.Dequeue())];
        var sides = new char[seconds.Length];
        for (int i = 0; i < seconds.Length; i++) {
            seconds[i] = int.Parse(words.Dequeue());
            sides[i] = words.Dequeue()[0];
        }
        Console.WriteLine(Solve(n, apples, seconds, sides));
    }
}
