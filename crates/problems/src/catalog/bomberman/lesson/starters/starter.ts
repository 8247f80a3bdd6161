import * as fs from "fs";

/** {starter-grid} */
function bomberMan(n: number, grid: string[]): string[] {
  // {starter-todo-rows}
  return grid;
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
console.log(bomberMan(Number(words[2]), words.slice(3)).join("\n"));
