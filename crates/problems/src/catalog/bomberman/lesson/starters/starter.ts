import * as fs from "fs";

/** In a row, "." is an empty cell and "O" a bomb. */
function bomberMan(n: number, grid: string[]): string[] {
  // TODO: return the rows at the end of second n.
  return grid;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
console.log(bomberMan(Number(words[2]), words.slice(3)).join("\n"));
