// Gets Python's files from the site, once.

import lock from "pyodide/pyodide-lock.json?url";
import module from "pyodide/pyodide.asm.mjs?url";
import wasm from "pyodide/pyodide.asm.wasm?url";
import loader from "pyodide/pyodide.mjs?url";
import stdlib from "pyodide/python_stdlib.zip?url";

import { fetchBlob } from "../fetching.ts";
import type { StartRequest } from "./protocol.ts";
import worker from "./worker.ts?worker&url";

/** The size of Pyodide's files. A host that compresses them does not give it. */
declare const PYTHON_BYTES: number;

export type Files = StartRequest["files"] & { worker: Blob };

const SCRIPT = "text/javascript";

let files: Promise<Files> | undefined;

/** After a failure, the next call tries again. */
export function download(onProgress: (bytes: number, total: number) => void): Promise<Files> {
  let received = 0;
  if (!files) onProgress(0, PYTHON_BYTES);
  files ??= downloadAll((bytes) => onProgress(Math.min((received += bytes), PYTHON_BYTES), PYTHON_BYTES)).catch((error: unknown) => {
    files = undefined;
    throw error;
  });
  return files;
}

async function downloadAll(onBytes: (count: number) => void): Promise<Files> {
  const get = (url: string, type: string) => fetchBlob(url, type, onBytes);
  const started = {
    worker: get(worker, SCRIPT),
    loader: get(loader, SCRIPT),
    module: get(module, SCRIPT),
    wasm: get(wasm, "application/wasm"),
    stdlib: get(stdlib, "application/zip"),
    lock: get(lock, "application/json"),
  };
  const entries = Object.entries(started).map(async ([name, blob]) => [name, await blob] as const);
  return Object.fromEntries(await Promise.all(entries)) as Files;
}
