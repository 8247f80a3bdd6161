// An input that is too large for the address is kept in the tab, so that a reload keeps it too.

const KEY = "gridtick:large-input";

/** One that the browser refused to store. Leaving the page would lose it. */
let unstored: string | undefined;

addEventListener("beforeunload", (event) => {
  if (unstored !== undefined && location.hash.endsWith("?large")) event.preventDefault();
});

/** Gives the address that opens it in this tab. */
export function keep(problem: string, text: string): string {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, text);
    unstored = undefined;
  } catch {
    unstored = text;
  }
  return `#/see${problem && "/"}${problem}?large`;
}

export function load(): string | undefined {
  try {
    return unstored ?? sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}
