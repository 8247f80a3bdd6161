// The snake game. The engine has the rules and the clock, and this has the keys and the swipes.

import type { Replay } from "../../../crates/draw/src/picture/player/data.js";
import { element, fill } from "../dom.ts";
import { type GameState, engine } from "../engine.ts";
import { type Route, inputLink } from "../links.ts";
import { setSetting, setting } from "../settings.ts";
import { Choice, button, select } from "../widgets.ts";
import { locale, message, problems } from "../words.ts";
import { type Draw, drawBoard } from "./board.ts";
import { NEW_LANGUAGE, type Page } from "./screen.ts";

/** By the key's place, so that they work in any layout. */
const KEYS: Record<string, string> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  KeyW: "U",
  KeyS: "D",
  KeyA: "L",
  KeyD: "R",
};
const SIDES = ["8", "12", "16", "20"];
const SPEEDS = ["3", "6", "9", "12"];
/** In pixels. */
const SHORTEST_SWIPE = 20;

/** The game, while the screen is made again in another language. */
let handedOver: engine.Game | undefined;

export function play({ parts }: Route, signal: AbortSignal): Page {
  return new PlayScreen(parts[1], signal);
}

function chosen(name: string, values: string[]): string {
  return values.find((value) => value === setting(name)) ?? values[1] ?? "";
}

class PlayScreen implements Page {
  readonly title = message("web-play-snake");
  readonly content: HTMLElement;
  #problem = "";
  #game: engine.Game | undefined;
  #phase: GameState["phase"] = "waiting";
  #board = element("div.play-board");
  #field = element("div.field", { tabindex: "0", role: "application", "aria-label": message("web-play-keys") });
  #overlay = element("div.overlay", { role: "status" });
  #goal = element("p.goal");
  #score = element("b");
  #best = element("b");
  #pause = button(message("web-pause"), () => this.#act((game) => game.pauseOrGo()), "pause");
  #draw: Draw;
  /** A menu that was reached with Tab keeps its arrow keys. */
  #hasTabbed = false;

  constructor(wanted: string | undefined, signal: AbortSignal) {
    this.#draw = drawBoard(this.#board, signal);
    const ids = problems().filter((problem) => problem.isPlayable).map(({ id }) => id);
    const rules = new Choice("segments", ids.map((id) => [id, id]), (id) => {
      this.#problem = id;
      history.replaceState(null, "", `#/play/${id}`);
      this.#restart();
    });
    const option = (name: string, label: string, values: string[], id: string) => {
      const texts = values.map((value): [string, string] => [value, message(id, { count: value })]);
      const choose = (value: string) => {
        setSetting(name, value);
        this.#restart();
      };
      return element("label", {}, element("span", {}, message(label)), select(message(label), texts, chosen(name, values), choose));
    };
    const figure = (id: string, value: HTMLElement) => element("p", {}, element("span", {}, message(id)), value);
    const restart = button(message("web-restart"), () => this.#playAgain(), "restart");
    const side = element(
      "div.play-side",
      {},
      element("h1", {}, this.title),
      element("div.rules", {}, element("span", {}, message("web-rules")), rules.element, this.#goal),
      element("div.options", {}, option("side", "web-board", SIDES, "web-board-size"), option("speed", "web-speed", SPEEDS, "web-moves-a-second")),
      element("div.actions", {}, this.#pause, restart),
      element("p.fine.for-keys", {}, message("web-play-keys")),
    );
    const scores = element("div.scores", {}, figure("web-score", this.#score), figure("web-best", this.#best));
    this.content = element("div.play-screen", {}, scores, fill(this.#field, this.#board, this.#overlay), side);
    rules.choose(ids.find((id) => id === wanted) ?? ids[0] ?? "");

    addEventListener("keydown", (event) => this.#pressKey(event), { signal });
    addEventListener("blur", () => this.#act((game) => game.pause()), { signal });
    addEventListener("pointerdown", () => (this.#hasTabbed = false), { signal });
    signal.addEventListener("abort", () => {
      if (signal.reason !== NEW_LANGUAGE) return this.#game?.free();
      this.#act((game) => game.pause());
      handedOver = this.#game;
    });
    this.#listenForSwipes();
    const tick = () => {
      if (signal.aborted) return;
      if (this.#game?.tick()) this.#show();
      requestAnimationFrame(tick);
    };
    tick();
  }

  #restart(): void {
    this.#game?.free();
    const [side, speed] = [Number(chosen("side", SIDES)), Number(chosen("speed", SPEEDS))];
    this.#game = handedOver ?? new engine.Game(this.#problem, side, speed, Math.random() * 2 ** 32);
    handedOver = undefined;
    this.#goal.textContent = message(`play-goal-${this.#problem}`);
    this.#show();
  }

  #playAgain(): void {
    this.#restart();
    this.#field.focus({ preventScroll: true });
  }

  #act(action: (game: engine.Game) => void): void {
    if (!this.#game || this.#phase === "won" || this.#phase === "lost") return;
    action(this.#game);
    this.#show();
  }

  #show(): void {
    const game = this.#game;
    if (!game) return;
    const { phase, score, winningScore, moves, replay } = JSON.parse(game.state(locale)) as GameState;
    const board = JSON.parse(replay) as Replay;
    this.#draw(board, 0);
    const caption = board.games[0]?.frames[0]?.caption;
    const bestName = `best:${this.#problem}:${chosen("side", SIDES)}:${chosen("speed", SPEEDS)}`;
    const best = Number(setting(bestName)) || 0;
    if (score > best) setSetting(bestName, String(score));
    this.#score.textContent = `${score} / ${winningScore}`;
    this.#best.textContent = String(Math.max(best, score));
    this.#phase = this.content.dataset.phase = phase;
    this.#pause.disabled = phase !== "running" && phase !== "paused";
    this.#pause.setAttribute("aria-pressed", String(phase === "paused"));

    const card = (id: string, ...rest: HTMLElement[]) => element("div", {}, element("h2", {}, message(id)), ...rest);
    const open = async () => (location.hash = await inputLink(this.#problem, game.input()));
    const over = (id: string, text = "") => {
      const again = button(message("web-play-again"), () => this.#playAgain(), "restart", "primary");
      return card(id, element("p", {}, text), element("div.actions", {}, again, button(message("web-open-game"), open, "eye")));
    };
    const cards = {
      running: () => undefined,
      waiting: () => card("web-play-start"),
      paused: () => card("play-paused"),
      won: () => over("web-won", message("play-won-moves", { moves })),
      lost: () => over("web-lost", caption),
    };
    fill(this.#overlay, cards[phase]());
  }

  #pressKey(event: KeyboardEvent): void {
    const target = event.target as Element;
    this.#hasTabbed ||= event.key === "Tab";
    if (event.ctrlKey || event.metaKey || event.altKey || (this.#hasTabbed && target.matches("select"))) return;
    const letter = KEYS[event.code];
    if (letter) this.#act((game) => game.steer(letter));
    else if (event.code === "KeyR") this.#restart();
    // Space presses the button that has the focus.
    else if (event.code === "Space" && !target.matches("button")) this.#act((game) => game.pauseOrGo());
    else return;
    event.preventDefault();
    this.#field.focus({ preventScroll: true });
  }

  /** A finger that stays down can turn again and again. */
  #listenForSwipes(): void {
    let from: PointerEvent | undefined;
    this.#field.addEventListener("pointerdown", (event) => (from = event));
    this.#field.addEventListener("pointermove", (event) => {
      if (!from || event.buttons === 0) return;
      const [across, down] = [event.clientX - from.clientX, event.clientY - from.clientY];
      if (Math.hypot(across, down) < SHORTEST_SWIPE) return;
      const letter = Math.abs(across) > Math.abs(down) ? (across > 0 ? "R" : "L") : down > 0 ? "D" : "U";
      from = event;
      this.#act((game) => game.steer(letter));
    });
  }
}
