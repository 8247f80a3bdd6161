// Builds the Rust engine into web/generated.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";

function run(command: string): string {
  const [program = "", ...words] = command.split(" ");
  const cwd = resolve(import.meta.dirname, "../..");
  return execFileSync(program, words, { cwd, stdio: ["ignore", "pipe", "inherit"], encoding: "utf8" }).trim();
}

// A Rust that is not rustup's must bring the target itself.
if (!existsSync(run(`rustc --print target-libdir --target ${TARGET}`))) run(`rustup target add ${TARGET}`);

run(`cargo build --locked --package gridtick-web --profile web --target ${TARGET} --target-dir target`);
run(`cargo run --locked --package gridtick-bindgen -- target/${TARGET}/web/gridtick_web.wasm web/generated`);
