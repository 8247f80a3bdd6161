// The other side of `Background`.

import hangulFont from "../../crates/draw/src/picture/fonts/NotoSansKR-Regular.otf?url";
import { addFont, initSync, picture, solve } from "../generated/gridtick_web.js";
import { DownloadError, fetchBlob } from "./fetching.ts";

let hasFont = false;

/** The font for Korean is large, so it is fetched only for a picture that needs it. */
async function draw(...values: Parameters<typeof picture>): Promise<Uint8Array> {
  const [, , locale, ending] = values;
  if (locale === "ko" && ending !== "svg" && !hasFont) {
    addFont(new Uint8Array(await (await fetchBlob(hangulFont, "font/otf")).arrayBuffer()));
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

export type Reply<Result> = { result: Result } | { failure: string; isOfDownload: boolean };

async function answer({ engineModule, name, values }: Call): Promise<Reply<unknown>> {
  try {
    initSync({ module: engineModule });
    return { result: await Reflect.apply(calls[name], undefined, values) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error), isOfDownload: error instanceof DownloadError };
  }
}

self.onmessage = ({ data }: MessageEvent<Call>) => void answer(data).then((reply) => self.postMessage(reply));
