// Small choices that are kept in the browser. Without storage they last until the page is closed.

const remembered = new Map<string, string>();

export function setting(name: string): string | null {
  try {
    return localStorage.getItem(`gridtick:${name}`) ?? remembered.get(name) ?? null;
  } catch {
    return remembered.get(name) ?? null;
  }
}

export function setSetting(name: string, value: string): void {
  try {
    localStorage.setItem(`gridtick:${name}`, value);
  } catch {
    remembered.set(name, value);
  }
}
