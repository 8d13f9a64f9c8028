// Builds elements. Users' text only ever becomes text nodes.

import type { Child, Element, Window } from "./dom.ts";

declare const self: Window;

export function browser(): Window {
  return self;
}

export function byId(id: string): Element {
  return browser().document.getElementById(id);
}

export function make(
  tag: string,
  attributes: Record<string, string | number | boolean>,
  ...children: (Child | Child[])[]
): Element {
  const element = browser().document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

export function button(
  attributes: Parameters<typeof make>[1],
  onClick: () => void,
  ...children: (Child | Child[])[]
): Element {
  const element = make("button", attributes, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** A name that wraps only between its words. */
export function breakable(name: string): Child[] {
  return name.split(/(?<=[/_])/).flatMap((part) => [part, make("wbr", {})]);
}

/** Draws a batch of items into the parent, and returns the button that draws the next. */
export function batches<Item>(
  parent: Element,
  items: readonly Item[],
  size: number,
  draw: (item: Item) => Element,
): Element {
  let drawn = 0;
  const more = button({}, () => next(200)[0].querySelector("summary, button")?.focus());
  function next(count: number): Element[] {
    const batch = items.slice(drawn, drawn += count).map(draw);
    for (const element of batch) parent.append(element);
    more.textContent = `Show more (${items.length - drawn} left)`;
    more.hidden = drawn >= items.length;
    return batch;
  }
  next(size);
  return more;
}

/** A bar with a part for each count, in the colour of the class of its name. */
export function bar(counts: Readonly<Record<string, number>>): Element {
  const parts = Object.entries(counts).filter(([, count]) => count > 0);
  const spans = parts.map(([tone, count]) => make("span", { class: tone, style: `flex:${count}` }));
  return make("div", { class: "bar", "aria-hidden": true }, spans);
}
