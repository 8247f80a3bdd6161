using System;
using System.Collections.Generic;

class Solution {
    // {starter-grid}
    static List<string> bomberMan(int n, List<string> grid) {
        // {starter-todo-rows}
        return grid;
    }

    static void Main() {
        var words = new List<string>(
            Console.In.ReadToEnd().Split(new char[0], StringSplitOptions.RemoveEmptyEntries));
        int rows = int.Parse(words[0]), n = int.Parse(words[2]);
        Console.WriteLine(string.Join("\n", bomberMan(n, words.GetRange(3, rows))));
    }
}
