const LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"];

/** How tightly each binary operator binds, from 1. `#if` and the parser share it. */
export const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  LEVELS.flatMap((level, index) =>
    level.split(" ").map((operator) => [operator, index + 1] as const)
  ),
);
