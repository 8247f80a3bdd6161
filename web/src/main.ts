// Starts the engine, and shows the screen that the address names.

import "./styles/index.css";

import { element, fill, icon } from "./dom.ts";
import { engine, loadEngine } from "./engine.ts";
import { currentRoute } from "./links.ts";
import { home } from "./screens/home.ts";
import { paste } from "./screens/paste.ts";
import { play } from "./screens/play.ts";
import { NEW_LANGUAGE, type Page, type Screen } from "./screens/screen.ts";
import { see } from "./screens/see.ts";
import { example, solve } from "./screens/solve.ts";
import { setSetting, setting } from "./settings.ts";
import { button } from "./widgets.ts";
import { findLocale, locale, message, nextLanguage, setLocale } from "./words.ts";

const SCREENS = new Map<string, Screen>(Object.entries({ solve, example, paste, see, play }));
const SECTIONS = [
  ["solve", "web-solve", "code"],
  ["see", "web-see", "eye"],
  ["play", "web-play", "snake"],
] as const;

const root = document.documentElement;
const bar = element("nav.bar");
const main = element("main", { tabindex: "-1" });
let leaving = new AbortController();

function toggleTheme(): void {
  const theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  setSetting("theme", theme);
}

function showBar(section: string): void {
  const links = SECTIONS.map(([name, id, picture]) => {
    const attributes = { href: `#/${name}`, "aria-current": name === section && "page" };
    return element("a", attributes, icon(picture), element("span", {}, message(id)));
  });
  const [other, otherName] = nextLanguage();
  const language = button(otherName, async () => {
    setLocale(other);
    await show(NEW_LANGUAGE);
    bar.querySelector<HTMLElement>("[lang]")?.focus();
  });
  language.lang = other;
  const logo = element("img", { src: "icon.svg", alt: "" });
  fill(
    bar,
    element("a.brand", { href: "#/", "aria-label": "gridtick" }, logo, element("span", {}, "gridtick")),
    element("div.sections", {}, ...links),
    element("div.switches", {}, language, button(message("web-theme"), toggleTheme, "theme", "icon-only")),
  );
}

async function show(reason?: string): Promise<Page | undefined> {
  leaving.abort(reason);
  leaving = new AbortController();
  const { signal } = leaving;
  const route = currentRoute();
  const name = route.parts[0] ?? "";
  const page = await (SCREENS.get(name) ?? home)(route, signal);
  if (signal.aborted) return;
  root.lang = locale;
  document.title = `${page.title} · gridtick`;
  showBar(name === "example" || name === "paste" ? "solve" : name);
  fill(main, page.content);
  return page;
}

async function navigate(): Promise<void> {
  const page = await show();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  page?.onShown?.();
}

async function start(): Promise<void> {
  root.dataset.theme = setting("theme") ?? "auto";
  await loadEngine();
  findLocale();
  document.head.append(element("style", {}, engine.playerStyle()));
  addEventListener("hashchange", () => void navigate());
  const page = await show();
  fill(document.body, bar, main, element("div", { id: "toast", role: "status" }));
  page?.onShown?.();
}

start().catch((error: unknown) => {
  // The messages are in the engine, so this one is in the page, in both languages.
  document.getElementById("not-started")?.removeAttribute("hidden");
  throw error;
});
