// The document of the frame that holds Python's worker. See docs/contributing/playground.md.

/** The frame's whole script. The site's own policy allows it by its hash. */
export const FRAME_SCRIPT = `
  addEventListener("message", ({ data, ports }) => {
    self.worker = new Worker(URL.createObjectURL(data));
    self.worker.postMessage(null, ports);
  }, { once: true });
`;

/** It names no host, not even the site's. A worker that is made from a blob inherits it. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";

export const FRAME_HTML = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>${FRAME_SCRIPT}</script>`;
