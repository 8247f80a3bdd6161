// What belongs to a page and not to a player: the theme, the address, keys and Copy buttons.

import { GridReplay } from "../player/element.js";

const root = document.documentElement;
/** A page that was made with `--theme` keeps a choice of its own. */
const THEME_KEY = `gridtick-theme-${root.dataset.theme}`;
/** Browsers limit how often the address may change. */
const ADDRESS_DELAY = 400;

/**
 * A sandboxed frame forbids storage and changing the address. The page works without them.
 * @param {() => void} action
 */
function ifAllowed(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

function toggleTheme() {
  const theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  ifAllowed(() => localStorage.setItem(THEME_KEY, theme));
}

/** @param {GridReplay} player */
function linkToAddress(player) {
  const follow = () => (player.time = /^#t=(.*)/.exec(location.hash)?.[1] ?? null);
  follow();
  addEventListener("hashchange", follow);
  let timer = 0;
  player.addEventListener("seek", () => {
    timer ||= window.setTimeout(() => {
      timer = 0;
      ifAllowed(() => history.replaceState(null, "", `#t=${player.time}`));
    }, ADDRESS_DELAY);
  });
}

/** @param {HTMLElement} button */
async function copy(button) {
  const source = document.getElementById(button.dataset.copy ?? "");
  if (!source) return;
  try {
    await navigator.clipboard.writeText(source.textContent);
  } catch {
    // A page that is not served securely has only the older way.
    getSelection()?.selectAllChildren(source);
    if (!document.execCommand("copy")) return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.done ?? "";
  setTimeout(() => (button.textContent = button.dataset.label ?? ""), 2000);
}

ifAllowed(() => (root.dataset.theme = localStorage.getItem(THEME_KEY) ?? root.dataset.theme));
document.getElementById("theme")?.addEventListener("click", toggleTheme);
for (const button of document.querySelectorAll("button")) {
  if (button.dataset.copy) button.addEventListener("click", () => copy(button));
}

const players = document.querySelectorAll("grid-replay");
const onlyPlayer = players.length === 1 && players[0] instanceof GridReplay ? players[0] : null;
if (onlyPlayer) linkToAddress(onlyPlayer);

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key.toLowerCase() === "t") return toggleTheme();
  // Outside the player, these keys scroll a page that has more than the player.
  const scrolls = [" ", "Home", "End"].includes(event.key) && !document.querySelector(".replay");
  if (!scrolls) onlyPlayer?.pressKey(event);
});
