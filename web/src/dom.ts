// Builds elements. Strings are only ever set as text.

export type Child = Node | string | false | null | undefined;

type Attributes = Record<string, string | boolean | undefined>;

/** `element("a.card.wide", { href }, "text")`. An attribute that is false or undefined is left out. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  name: Tag | `${Tag}.${string}`,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag as Tag);
  made.classList.add(...classes);
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) made.setAttribute(attribute, value === true ? "" : value);
  }
  return fill(made, ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child) => child instanceof Node || typeof child === "string"));
  return parent;
}

/** A sentence, with what stands between backticks set as code. */
export function prose(text: string): Child[] {
  return text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/** Lines on a square of 24 by 24. */
const ICONS = {
  check: "M4 12.5l5 5L20 6.5",
  run: "M7 4.5v15l12-7.5z",
  stop: "M6 6h12v12H6z",
  pause: "M8 5v14M16 5v14",
  link: "M10 14a4 4 0 0 0 6 .4l3-3a4 4 0 0 0-5.7-5.7L12 7M14 10a4 4 0 0 0-6-.4l-3 3a4 4 0 0 0 5.7 5.7L12 17",
  open: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
  save: "M12 4v12M7 11l5 5 5-5M4 16v4h16v-4",
  restart: "M4 4v6h6M4.5 10a8 8 0 1 1 .5 5.5",
  eye: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0zM12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6z",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  snake: "M4 19h12a3.5 3.5 0 0 0 0-7H8a3.5 3.5 0 0 1 0-7h8M20 5h.01",
  theme: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18zM12 3v18M12 8.5l4-4M12 14l7-7M12 19.5l8.5-8.5",
  arrow: "M5 12h14M13 6l6 6-6 6",
};
export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const template = document.createElement("template");
  template.innerHTML = `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  return template.content.firstChild as SVGElement;
}
