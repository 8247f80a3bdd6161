// The other side of `Background`. An error reaches the page as the worker's `error` event.

import hangulFont from "../../crates/draw/src/picture/fonts/NotoSansKR-Regular.otf?url";
import { addFont, initSync, picture, solve } from "../generated/gridtick_web.js";

let hasFont = false;

/** The font for Korean is large, so it is fetched only for a picture that needs it. */
async function draw(...values: Parameters<typeof picture>): Promise<Uint8Array> {
  const [, , locale, ending] = values;
  if (locale === "ko" && ending !== "svg" && !hasFont) {
    addFont(new Uint8Array(await (await fetch(hangulFont)).arrayBuffer()));
    hasFont = true;
  }
  return picture(...values);
}

const calls = { draw, solve };
export type Calls = typeof calls;

interface Call {
  engineModule: WebAssembly.Module;
  name: keyof Calls;
  values: unknown[];
}

async function answer({ engineModule, name, values }: Call): Promise<void> {
  initSync({ module: engineModule });
  self.postMessage(await Reflect.apply(calls[name], undefined, values));
}

self.onmessage = ({ data }: MessageEvent<Call>) => void answer(data).catch(reportError);
