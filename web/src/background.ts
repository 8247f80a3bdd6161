// Calls the engine in a worker, for work that may take seconds.

import type { Calls } from "./background-worker.ts";
import { engineModule } from "./engine.ts";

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
      worker.onmessage = ({ data }: MessageEvent<Result<Name>>) => {
        this.#isBusy = false;
        resolve(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.end();
        reject(new Error(event.message));
      };
    });
  }

  end(): void {
    this.#worker?.terminate();
    [this.#worker, this.#isBusy] = [undefined, false];
  }
}
