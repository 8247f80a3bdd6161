import { readFileSync } from "fs";

const path: string = process.platform === "win32" ? "input.txt" : "/dev/stdin";
const lines = readFileSync(path).toString().trim().split("\n");
const n = Number(lines[0]), k = Number(lines[1]);
const apples = new Set(lines.slice(2, 2 + k));
const turns = Object.fromEntries(lines.slice(3 + k).map((line) => line.split(" ")));
const body: string[] = ["1 1"];
let r = 1, c = 1, dr = 0, dc = 1, t = 0;
for (;;) {
  t++;
  r += dr;
  c += dc;
  const head = `${r} ${c}`;
  if (r < 1 || c < 1 || r > n || c > n || body.includes(head)) break;
  body.push(head);
  if (!apples.delete(head)) body.shift();
  if (turns[t]) [dr, dc] = turns[t] === "D" ? [dc, -dr] : [-dc, dr];
}
console.log(t);
