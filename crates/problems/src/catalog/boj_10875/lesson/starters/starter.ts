import * as fs from "fs";

/** The seconds since the turn before, and "L" or "R". */
type Turn = { wait: number; side: string };

/** reach is L. */
function solve(reach: number, turns: Turn[]): number {
  // TODO: return the second in which the snake dies.
  return 0;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const word = (): string => String(words.shift());
const number = (): number => Number(word());
const reach = number();
const turns = Array.from({ length: number() }, () => ({ wait: number(), side: word() }));
console.log(String(solve(reach, turns)));
