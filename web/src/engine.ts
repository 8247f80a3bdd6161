// The Rust engine, and the types of the JSON that it gives.

import init, * as engine from "../generated/gridtick_web.js";
import url from "../generated/gridtick_web_bg.wasm?url";

export { engine };

export type Block = { heading: string } | { paragraph: string } | { list: string[] };

export interface Problem {
  id: string;
  title: string;
  blocks: Block[];
  resources: string;
  credit: string;
  samples: [Sample, ...Sample[]];
  /** The sample that shows the game best. */
  pictured: string;
  starter: string;
  isPlayable: boolean;
}

export interface Sample {
  input: string;
  answer: string;
}

/** The line and the column count characters, from 1. */
export interface InputError {
  text: string;
  line: number;
  column: number;
}

export interface Solved {
  problem: string;
  answer: string;
  notes: string[];
  /** JSON for the player. */
  replay: string;
  unit: "second" | "move";
  /** Where the replay of a game that is too long ends. */
  cutAt: string | null;
}

export interface ShownReport {
  html: string;
  /** The likeliest first. */
  suspects: number[];
  /** The input that fails. */
  input: string | null;
  /** What `check --json` prints. */
  json: string;
}

export interface GameState {
  phase: "waiting" | "running" | "paused" | "won" | "lost";
  score: number;
  winningScore: number;
  moves: number;
  replay: string;
}

/** The compiled engine, which a worker can use without another download. */
export let engineModule: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  engineModule = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: engineModule });
}
