// A worker with an origin of its own and no network.

import { FRAME_HTML } from "./frame.ts";
import type { Built, Ran, Reply, Request } from "./protocol.ts";

type Result = Built | Ran | null;

export class Sandbox {
  isEnded = false;
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #giveUp: (() => void) | undefined;

  constructor(worker: Blob) {
    const frame = this.#frame;
    frame.hidden = true;
    // Without allow-same-origin, the frame and its worker share no storage with the site.
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = FRAME_HTML;
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(worker, "*", [this.#channel.port2]));
    document.body.append(frame);
  }

  /** Whether a request has no reply yet. There is one at a time. */
  get isBusy(): boolean {
    return this.#giveUp !== undefined;
  }

  /** Gives "ended" if the sandbox ends first, as it does after `milliseconds` without a reply. */
  async ask(request: Request, milliseconds: number): Promise<Result | "ended"> {
    if (this.isEnded) return "ended";
    const port = this.#channel.port1;
    const watchdog = setTimeout(() => this.end(), milliseconds);
    const reply = await new Promise<Reply | "ended">((resolve) => {
      this.#giveUp = () => resolve("ended");
      port.onmessage = (event: MessageEvent<Reply>) => resolve(event.data);
      port.postMessage(request);
    });
    clearTimeout(watchdog);
    this.#giveUp = undefined;
    if (reply === "ended") return reply;
    if ("result" in reply) return reply.result;
    this.end();
    throw new Error(reply.failure);
  }

  /** Removing the frame ends its worker, whatever that is doing. */
  end(): void {
    this.isEnded = true;
    this.#frame.remove();
    this.#channel.port1.close();
    this.#giveUp?.();
  }
}
