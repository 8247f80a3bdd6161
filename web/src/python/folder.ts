// The folder that a run works in, with its standard streams, in Emscripten's file system.

interface Stream {
  position: number;
}

export interface FileSystem {
  streams: (Stream | null)[];
  open(path: string, flags: string): Stream;
  close(stream: Stream): void;
  write: (stream: Stream, buffer: unknown, offset: number, length: number, ...rest: unknown[]) => number;
  writeFile(path: string, text: string): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  lstat(path: string): { mode: number };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  symlink(target: string, path: string): void;
  unlink(path: string): void;
  rmdir(path: string): void;
}

const WORK = "/work";
const STREAMS = { stdin: "r", stdout: "w", stderr: "w" };

/** Thrown through Python, which cannot catch it. */
export class Flood extends Error {}

export class Folder {
  #files: FileSystem;
  #stdin: Stream | undefined;
  #bytesLeft = Infinity;

  constructor(files: FileSystem) {
    this.#files = files;
    files.mkdirTree(WORK);
    for (const name of Object.keys(STREAMS)) {
      files.unlink(`/dev/${name}`);
      files.symlink(`${WORK}/gridtick.${name}`, `/dev/${name}`);
    }
    const write = files.write;
    files.write = (stream, buffer, offset, length, ...rest) => {
      if ((this.#bytesLeft -= length) < 0) throw new Flood();
      return write(stream, buffer, offset, length, ...rest);
    };
  }

  /** Leaves only `contents`, and lets the next run write `mostBytes` in all. */
  reset(contents: Record<string, string>, mostBytes: number): void {
    const files = this.#files;
    this.#bytesLeft = Infinity;
    for (const stream of files.streams) if (stream) files.close(stream);
    files.chdir("/");
    for (const folder of [WORK, "/tmp"]) {
      files.mkdirTree(folder);
      this.#empty(folder);
    }
    files.chdir(WORK);
    for (const [path, text] of Object.entries({ "gridtick.stdin": "", ...contents })) files.writeFile(path, text);
    // They get the lowest free descriptors: 0, 1 and 2.
    [this.#stdin] = Object.entries(STREAMS).map(([name, flags]) => files.open(`gridtick.${name}`, flags));
    this.#bytesLeft = mostBytes;
  }

  get wasStdinRead(): boolean {
    return this.#stdin?.position !== 0;
  }

  names(folder = WORK): string[] {
    return this.#files.readdir(folder).filter((name) => name !== "." && name !== "..");
  }

  /** A part of a file as text, counted as by `slice`. A missing file is empty. */
  read(name: string, start = 0, end = Infinity): string {
    if (!this.names().includes(name)) return "";
    const bytes = this.#files.readFile(`${WORK}/${name}`);
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(start, end));
  }

  #empty(folder: string): void {
    for (const path of this.names(folder).map((name) => `${folder}/${name}`)) {
      if (this.#files.isDir(this.#files.lstat(path).mode)) {
        this.#empty(path);
        this.#files.rmdir(path);
      } else {
        this.#files.unlink(path);
      }
    }
  }
}
