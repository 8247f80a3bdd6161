// Calls the engine in a worker, for work that may take seconds.

import type { Calls, Reply } from "./background-worker.ts";
import { engineModule } from "./engine.ts";
import { DownloadError } from "./fetching.ts";

type Result<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;

export class Background {
  #worker: Worker | undefined;
  #isBusy = false;

  /** A call ends the one before it, whose promise then never settles. */
  call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>): Promise<Result<Name>> {
    if (this.#isBusy) this.end();
    const worker = (this.#worker ??= new Worker(new URL("background-worker.ts", import.meta.url)));
    this.#isBusy = true;
    worker.postMessage({ engineModule, name, values });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply<Result<Name>>>) => {
        this.#isBusy = false;
        if ("result" in data) return resolve(data.result);
        this.end();
        reject(data.isOfDownload ? new DownloadError() : new Error(data.failure));
      };
      // The worker's script did not arrive.
      worker.onerror = (event) => {
        event.preventDefault();
        this.end();
        reject(new DownloadError());
      };
    });
  }

  end(): void {
    this.#worker?.terminate();
    [this.#worker, this.#isBusy] = [undefined, false];
  }
}
