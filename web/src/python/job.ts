// One check or run, as the engine sees Python. It replaces a sandbox that had to be ended.

import { download } from "./download.ts";
import type { BuildRequest, Built, Ran, RunRequest } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";

/** For starting Python, and for compiling. Only a broken worker takes this long. */
const PATIENCE = 120_000;
/** The worker keeps to a time limit by itself, except inside one long call such as `9 ** 9 ** 9`. */
const GRACE = 2000;
/** After Stop, a run that ends this soon saves the next job from starting Python again. */
const STOP_GRACE = 300;

const TIMED_OUT: Omit<Ran, "milliseconds"> = {
  output: "",
  prints: "",
  stderr: "",
  trace: "",
  code: 0,
  exceeded: "Time",
  memoryBytes: 0,
  ignoredStdin: false,
  files: [],
};

export interface LoadingListener {
  downloading(bytes: number, total: number): void;
  starting(): void;
}

/** Code can change its worker, so a sandbox is kept only for the owner that it was started for. */
let kept: { sandbox: Sandbox; owner: unknown } | undefined;
/** A stopped job may still wait for its last reply. */
let lastRequest: Promise<unknown> = Promise.resolve();
/** Loading goes on after Stop, and the next job shows the rest of it. */
let latestListener: LoadingListener;

export class Job {
  isStopped = false;
  /** Why Python could not be used. */
  failure: unknown;
  #owner: unknown;
  #build: BuildRequest | undefined;
  #running: Sandbox | undefined;
  #giveUp: (() => void) | undefined;

  /** `owner` is the same for all of the person's own code, and another for each link's. */
  constructor(owner: unknown, listener: LoadingListener) {
    this.#owner = owner;
    latestListener = listener;
  }

  /** What the engine calls, with JSON both ways. */
  async ask(request: string): Promise<string> {
    if (this.isStopped) return "null";
    const answered = lastRequest.then(() => this.#answer(JSON.parse(request) as BuildRequest | RunRequest));
    lastRequest = answered.catch((error: unknown) => (this.failure = error));
    const result = await new Promise((resolve, reject) => {
      this.#giveUp = () => resolve(null);
      answered.then(resolve, reject);
    });
    return JSON.stringify(result);
  }

  stop(): void {
    this.isStopped = true;
    this.#giveUp?.();
    setTimeout(() => this.#running?.end(), STOP_GRACE);
  }

  async #answer(request: BuildRequest | RunRequest): Promise<Built | Ran | null> {
    if (request.kind === "run" && kept?.sandbox.isEnded && this.#build) await this.#answer(this.#build);
    const sandbox = await this.#sandbox();
    if (this.isStopped) return null;
    if (request.kind === "build") this.#build = request;
    this.#running = sandbox;
    const result = await sandbox.ask(request, request.kind === "run" ? request.milliseconds + GRACE : PATIENCE);
    this.#running = undefined;
    if (result !== "ended") return result;
    if (request.kind === "run") return { ...TIMED_OUT, milliseconds: request.milliseconds };
    throw new Error("Python did not finish compiling");
  }

  async #sandbox(): Promise<Sandbox> {
    if (kept && kept.owner === this.#owner && !kept.sandbox.isEnded) return kept.sandbox;
    kept?.sandbox.end();
    const { worker, ...files } = await download((bytes, total) => latestListener.downloading(bytes, total));
    latestListener.starting();
    const sandbox = new Sandbox(worker);
    kept = { sandbox, owner: this.#owner };
    if ((await sandbox.ask({ kind: "start", files }, PATIENCE)) === "ended") throw new Error("Python did not start");
    return sandbox;
  }
}
