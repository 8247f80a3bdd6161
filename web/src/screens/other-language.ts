// Recognises pasted code that is not Python, to point to the command.

/** A line that only such a file starts with, and a name for that file. The first match counts. */
const SIGNS: [RegExp, string][] = [
  [/^\s*#include\s*<\w+\.h>/m, "main.c"],
  [/^package main$/m, "main.go"],
  [/^using System\b/m, "Main.cs"],
  [/^\s*(fun \w+\(|class \w+\(.*\) \{$)/m, "Main.kt"],
  [/^(use std::|fn main\(|impl \w+ \{)/m, "main.rs"],
  [/^(import java\.|\s*public [\w<>[\] ]+[({])/m, "Main.java"],
  [/^(function \w+\(.*\{|(const|let|var) [\w$[{][^=\n]*= )/m, "main.js"],
];
const CPP = /^\s*(#include\s*<(bits\/.+|\w+)>|using namespace std;|public:$)/m;

export function guessFileName(code: string): string | undefined {
  return CPP.test(code) ? "main.cpp" : SIGNS.find(([sign]) => sign.test(code))?.[1];
}
