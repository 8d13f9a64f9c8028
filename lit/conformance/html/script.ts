// The page's script, made of the functions in browser/. Their text is taken from the functions
// themselves, since a bundle or a package on the web has no files to read. So those modules hold
// nothing but exported function declarations and types, and import only each other's functions.

import * as details from "./browser/details.ts";
import * as elements from "./browser/elements.ts";
import * as main from "./browser/main.ts";
import * as overview from "./browser/overview.ts";
import * as testList from "./browser/test_list.ts";
import * as view from "./browser/view.ts";

export function pageScript(): string {
  const functions = [details, elements, main, overview, testList, view].flatMap(Object.values);
  return `${functions.join("\n")}\n(${main.start})();`;
}
