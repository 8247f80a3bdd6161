// Pyodide, used like a process: each call starts from a saved copy of its memory, and may be cut off.

import type { loadPyodide } from "pyodide";

import type { FileSystem } from "./folder.ts";
import type { StartRequest } from "./protocol.ts";

/** The parts of Emscripten's module that are used. Pyodide's own calls would not survive a cut. */
interface Module {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _sbrk(bytes: number): number;
  _emscripten_stack_get_current(): number;
  _emscripten_stack_get_end(): number;
  __emscripten_stack_restore(pointer: number): void;
}

const SIGALRM = 14;
/** In milliseconds. */
const HANDLER_TIME = 200;
const PAGE_BYTES = 64 << 10;
/** Memory grows in steps, so it may pass the limit by this much before it is refused. */
const SPARE_BYTES = 64 << 20;

export interface Ending {
  /** `null` if the code returned without an exit. */
  code: number | null;
  /** What was thrown through Python, other than an exit. */
  error?: unknown;
  isLate: boolean;
  milliseconds: number;
  memoryBytes: number;
}

export class Interpreter {
  #module: Module;
  #stackPointer: number;
  #saved: { at: number; bytes: Uint8Array }[] = [];
  #deadline = Infinity;
  #mostBytes = Infinity;

  static async start(files: StartRequest["files"]): Promise<Interpreter> {
    // Pyodide fetches these two, and here there is no network.
    self.fetch = (url) => {
      const name = url instanceof Request ? url.url : String(url);
      return Promise.resolve(new Response(name.endsWith(".wasm") ? files.wasm : files.stdlib));
    };
    const load = (script: Blob): Promise<unknown> => import(/* @vite-ignore */ URL.createObjectURL(script));
    const loader = (await load(files.loader)) as { loadPyodide: typeof loadPyodide };
    const pyodide = await loader.loadPyodide({
      indexURL: "file:///",
      createPyodideModule: ((await load(files.module)) as { default: never }).default,
      lockFileContents: await files.lock.text(),
      // The order of a set of strings would differ from one start to the next.
      env: { PYTHONHASHSEED: "0" },
    });
    self.fetch = realFetch;
    const interpreter = new Interpreter((pyodide as unknown as { _module: Module })._module);
    // Python polls this for a signal. Shared memory would need headers that static hosts lack.
    const signals = Object.defineProperty({}, 0, { get: () => interpreter.#signal(), set: () => undefined });
    pyodide.setInterruptBuffer(signals as Int32Array);
    // Only now, since that sets a flag in Python's memory.
    interpreter.save();
    return interpreter;
  }

  private constructor(module: Module) {
    this.#module = module;
    this.#stackPointer = module._emscripten_stack_get_current();
    // The module does not give out its memory, and this worker has no other.
    const { prototype } = WebAssembly.Memory;
    prototype.grow = new Proxy(Reflect.get(prototype, "grow"), {
      apply: (grow, memory: WebAssembly.Memory, [pages]: [number]) => {
        // Python then raises MemoryError.
        if (memory.buffer.byteLength + pages * PAGE_BYTES > this.#mostBytes) throw new RangeError();
        return grow.call(memory, pages);
      },
    });
  }

  get fileSystem(): FileSystem {
    return this.#module.FS;
  }

  /** Makes the present state the one that later calls start from. The stack is empty, and is left out. */
  save(): void {
    const module = this.#module;
    const parts = [
      [0, module._emscripten_stack_get_end()],
      [this.#stackPointer, module._sbrk(0)],
    ] as const;
    this.#saved = parts.map(([at, end]) => ({ at, bytes: module.HEAPU8.slice(at, end) }));
  }

  call(code: string, milliseconds = Infinity, memoryBytes = 1 << 30): Ending {
    const module = this.#module;
    for (const { at, bytes } of this.#saved) module.HEAPU8.set(bytes, at);
    module.__emscripten_stack_restore(this.#stackPointer);
    const started = performance.now();
    [this.#deadline, this.#mostBytes] = [started + milliseconds, memoryBytes + SPARE_BYTES];
    let ending: Pick<Ending, "code" | "error">;
    try {
      ending = { code: module._PyRun_SimpleString(module.stringToNewUTF8(code)) === 0 ? null : 1 };
    } catch (error) {
      ending = isExit(error) ? { code: error.status } : { code: 1, error };
    }
    const took = performance.now() - started;
    // The heap never shrinks, so its end is the peak.
    return { ...ending, isLate: took > milliseconds, milliseconds: Math.round(took), memoryBytes: module._sbrk(0) };
  }

  #signal(): number {
    if (performance.now() <= this.#deadline) return 0;
    // The handler flushes the prints, and must not be interrupted by itself.
    this.#deadline = performance.now() + HANDLER_TIME;
    return SIGALRM;
  }
}

const realFetch = self.fetch.bind(self);

function isExit(error: unknown): error is { status: number } {
  return typeof error === "object" && error !== null && "status" in error;
}
