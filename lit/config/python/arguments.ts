// Matches the arguments of a call to the parameters of a function that a config defines.

import { Raised } from "./errors.ts";
import type { Parameter, RestParameters } from "./read/tree.ts";
import { type Key, tuple, type Value } from "./values.ts";

/** The function's first variables. `fallbacks` holds the default of each parameter that has one. */
export function bindArguments(
  { parameters, rest }: { parameters: readonly Parameter[]; rest: RestParameters },
  fallbacks: readonly (Value | undefined)[],
  args: readonly Value[],
  keywords: ReadonlyMap<string, Value>,
): Map<string, Value> {
  const variables = new Map<string, Value>();
  const unused = new Map<Key, Value>(keywords);
  parameters.forEach(({ name }, at) => {
    const value = [args[at], keywords.get(name), fallbacks[at]].find((one) => one !== undefined);
    if (value === undefined) throw new Raised("TypeError", `missing the argument '${name}'`);
    if (at >= args.length) unused.delete(name);
    variables.set(name, value);
  });
  const more = args.slice(parameters.length);
  if (rest.args) variables.set(rest.args, tuple(more));
  else if (more.length > 0) throw new Raised("TypeError", "too many arguments");
  const [first] = unused.keys();
  if (rest.keywords) variables.set(rest.keywords, unused);
  else if (first !== undefined) throw new Raised("TypeError", `unexpected argument '${first}'`);
  return variables;
}
