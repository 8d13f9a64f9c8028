// As much of the browser's interface as the page uses. TypeScript's own "dom" library can only be
// switched on for a whole program, and would hide mistakes in the code that runs in Deno.

export type Child = Element | string | false | undefined;

export interface Element {
  readonly dataset: Record<string, string | undefined>;
  readonly children: Iterable<Element>;
  readonly offsetTop: number;
  readonly offsetLeft: number;
  readonly clientWidth: number;
  readonly clientHeight: number;
  scrollTop: number;
  scrollLeft: number;
  textContent: string;
  hidden: boolean;
  /** Of an `input`. */
  value: string;
  /** Of a `details`. */
  open: boolean;
  setAttribute(name: string, value: string): void;
  append(...children: (Element | string)[]): void;
  replaceChildren(...children: Element[]): void;
  querySelector(selector: string): Element | null;
  querySelectorAll(selector: string): Iterable<Element>;
  addEventListener(type: string, listener: (event: Event) => void): void;
  focus(options?: { preventScroll: boolean }): void;
  scrollIntoView(): void;
}

export interface Event {
  readonly target: Element;
  readonly key: string;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  preventDefault(): void;
}

export interface Window extends Pick<Element, "addEventListener"> {
  readonly document: {
    createElement(tag: string): Element;
    getElementById(id: string): Element;
  };
  readonly location: { readonly hash: string };
  readonly history: Record<"pushState" | "replaceState", (state: null, _: "", url: string) => void>;
  /** The clipboard is absent on a page that came over plain HTTP. */
  readonly navigator: { readonly clipboard?: { writeText(text: string): Promise<void> } };
  getSelection(): { selectAllChildren(element: Element): void };
}
