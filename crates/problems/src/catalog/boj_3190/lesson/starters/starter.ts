import * as fs from "fs";

/** Rows and columns count from 1. */
type Apple = { row: number; col: number };
/** A side is "L" or "D". */
type Turn = { second: number; side: string };

function solve(n: number, apples: Apple[], turns: Turn[]): number {
  // TODO: return the second in which the game ends.
  return 0;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const word = (): string => String(words.shift());
const number = (): number => Number(word());
const n = number();
const apples = Array.from({ length: number() }, () => ({ row: number(), col: number() }));
const turns = Array.from({ length: number() }, () => ({ second: number(), side: word() }));
console.log(String(solve(n, apples, turns)));
