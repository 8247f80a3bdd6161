// The person's code for one problem, kept in the browser. Only what this tab has seen is overwritten.

const VERSION = 1;

/** Why code was not saved. */
export type Refusal = "conflict" | "unreadable" | "no-storage";

export class SavedCode {
  readonly key: string;
  /** What was stored when this tab last read or wrote it. */
  #seen: string | null = null;

  constructor(problem: string) {
    this.key = `gridtick:code:${problem}`;
  }

  /** The stored code, which this tab may then replace. `undefined` if there is none that it can read. */
  load(): string | undefined {
    const stored = this.#stored();
    const code = parse(stored);
    this.#seen = code === undefined ? null : stored;
    return code;
  }

  /** Saves `code`, unless something else is stored than this tab has seen. */
  save(code: string): Refusal | undefined {
    const stored = this.#stored();
    if (stored === null || stored === this.#seen) return this.overwrite(code);
    return parse(stored) === undefined ? "unreadable" : "conflict";
  }

  /** Saves `code` whatever is stored. Ask first. */
  overwrite(code: string): Refusal | undefined {
    const record = JSON.stringify({ version: VERSION, code });
    try {
      localStorage.setItem(this.key, record);
    } catch {
      return "no-storage";
    }
    this.#seen = record;
    return undefined;
  }

  /** Whether storing `code` would lose anything but the `starter`. */
  wouldLose(code: string, starter: string): boolean {
    const stored = this.#stored();
    return stored !== null && ![code, starter, ""].some((same) => same === parse(stored));
  }

  #stored(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }
}

function parse(stored: string | null): string | undefined {
  try {
    const { version, code } = JSON.parse(stored ?? "") as { version?: unknown; code?: unknown };
    return version === VERSION && typeof code === "string" ? code : undefined;
  } catch {
    return undefined;
  }
}
