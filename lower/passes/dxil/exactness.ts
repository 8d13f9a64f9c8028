// Some of LLVM's tests demand code that is wrong for some input. A pass that they test follows them
// unless it is given the parameter `exact`, which `llc` always gives.

import type { Pass, PassFactory } from "../../manager/pass.ts";

/** A pass that takes the one parameter `exact`. */
export function withExactness(name: string, create: (isExact: boolean) => Pass): PassFactory {
  return {
    name,
    create(parameters) {
      const unknown = parameters.find((parameter) => parameter !== "exact");
      if (unknown !== undefined) return `invalid ${name} pass parameter '${unknown}'`;
      return create(parameters.length > 0);
    },
  };
}
