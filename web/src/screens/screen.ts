import type { Route } from "../links.ts";

export interface Page {
  title: string;
  content: HTMLElement;
  /** Called once the person has arrived on it, when something can take the focus. */
  onShown?: () => void;
}

/** The reason of an abort after which the same screen is shown again. */
export const NEW_LANGUAGE = "language";

/** `signal` is aborted when the person leaves the screen, or changes the language. */
export type Screen = (route: Route, signal: AbortSignal) => Page | Promise<Page>;
