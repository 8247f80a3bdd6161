import * as fs from "fs";

/** {starter-wait-and-side} */
type Turn = { wait: number; side: string };

/** {starter-reach} */
function solve(reach: number, turns: Turn[]): number {
  // {starter-todo-death}
  return 0;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const word = (): string => String(words.shift());
const number = (): number => Number(word());
const reach = number();
const turns = Array.from({ length: number() }, () => ({ wait: number(), side: word() }));
console.log(String(solve(reach, turns)));
