// The reader's language, and the words in it. They are in crates/messages.

import { type Problem, engine } from "./engine.ts";
import { setSetting, setting } from "./settings.ts";

/** The language's tag, such as `ko`. */
export let locale = "en";

function languages(): [tag: string, name: string][] {
  return Object.entries(JSON.parse(engine.languages()) as Record<string, string>);
}

/** The one that was chosen here before, or else the browser's. */
export function findLocale(): void {
  const wanted = [setting("locale"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  locale = wanted.find((tag) => languages().some(([known]) => known === tag)) ?? locale;
}

/** The language that the switch goes to. */
export function nextLanguage(): [tag: string, name: string] {
  const all = languages();
  return all[(all.findIndex(([tag]) => tag === locale) + 1) % all.length] ?? [locale, locale];
}

export function setLocale(tag: string): void {
  locale = tag;
  setSetting("locale", tag);
}

export function message(id: string, values: Record<string, string | number> = {}): string {
  return engine.message(locale, id, Object.keys(values), Object.values(values).map(String));
}

export function problems(): Problem[] {
  return JSON.parse(engine.problems(locale)) as Problem[];
}
