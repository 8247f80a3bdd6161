// Addresses. All that a link carries is in its fragment, which a browser never sends to a host.

/** Judges take sources of 64 KB or so, and their largest inputs are smaller than this too. */
export const MOST_BYTES = 1 << 20;

export interface Route {
  /** `#/solve/boj-3190` has the parts `solve` and `boj-3190`. */
  parts: string[];
  query: URLSearchParams;
}

export function currentRoute(): Route {
  const [path = "", query] = location.hash.slice(1).split("?");
  return { parts: path.split("/").filter(Boolean), query: new URLSearchParams(query) };
}

export async function codeLink(problem: string, code: string): Promise<string> {
  return `#/solve/${problem}?code=${await pack(code)}`;
}

/** An empty `problem` is recognised from the input. */
export async function inputLink(problem: string, input: string): Promise<string> {
  return `#/see${problem && "/"}${problem}?input=${await pack(input)}`;
}

export function absolute(fragment: string): string {
  return new URL(fragment, location.href).href;
}

/** zlib has a checksum, so a link that was cut or changed is refused, and not read in part. */
async function pack(text: string): Promise<string> {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"))).blob();
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** `undefined` if the text is damaged or too large. */
export async function unpack(packed: string): Promise<string | undefined> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, next) {
      if ((size += part.length) > MOST_BYTES) next.error();
      else next.enqueue(part);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(unpacked.pipeThrough(limit)).text();
  } catch {
    return undefined;
  }
}

/** Keeps the address up to date with text that is saved nowhere else, so that a reload keeps it. */
export function addressUpdater(link: () => Promise<string>, signal: AbortSignal): () => void {
  let timer = 0;
  const update = async () => {
    const before = location.hash;
    const fragment = await link();
    if (!signal.aborted && location.hash === before) history.replaceState(null, "", fragment);
  };
  return () => {
    // Browsers limit how often the address may change.
    clearTimeout(timer);
    timer = window.setTimeout(() => void update(), 300);
  };
}
