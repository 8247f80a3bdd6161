import type { Route } from "../links.ts";

export interface Page {
  title: string;
  content: HTMLElement;
}

/** `signal` is aborted when the person leaves the screen, or changes the language. */
export type Screen = (route: Route, signal: AbortSignal) => Page | Promise<Page>;
