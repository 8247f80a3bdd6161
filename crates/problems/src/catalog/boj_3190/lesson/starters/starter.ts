import * as fs from "fs";

/** {starter-apple} */
type Apple = { row: number; col: number };
/** {starter-side-l-d} */
type Turn = { second: number; side: string };

function solve(n: number, apples: Apple[], turns: Turn[]): number {
  // {starter-todo-end}
  return 0;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const word = (): string => String(words.shift());
const number = (): number => Number(word());
const n = number();
const apples = Array.from({ length: number() }, () => ({ row: number(), col: number() }));
const turns = Array.from({ length: number() }, () => ({ second: number(), side: word() }));
console.log(String(solve(n, apples, turns)));
