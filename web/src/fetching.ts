// Downloads one of the site's files, and starts again if that fails or stalls.

/** In milliseconds without a byte. */
const STALL = 15_000;
const TRIES = 3;

/** Static hosts disagree about types, so the host's is not used. A new try takes its bytes back with a negative count. */
export async function fetchBlob(url: string, type: string, onBytes: (count: number) => void = () => undefined): Promise<Blob> {
  for (let tries = 1; ; tries++) {
    const parts: Uint8Array<ArrayBuffer>[] = [];
    const stalled = new AbortController();
    const watch = () => setTimeout(() => stalled.abort(), STALL);
    let timer = watch();
    try {
      const response = await fetch(url, { signal: stalled.signal });
      if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
      const reader = response.body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        parts.push(part.value);
        onBytes(part.value.length);
      }
      return new Blob(parts, { type });
    } catch (cause) {
      onBytes(-new Blob(parts).size);
      if (tries === TRIES) throw new DownloadError(url, { cause });
    } finally {
      clearTimeout(timer);
    }
  }
}

export class DownloadError extends Error {}
