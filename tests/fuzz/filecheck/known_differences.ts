// Where the real FileCheck 21 is known to differ. docs/filecheck.md shows each. The generator
// already stays clear of the other changes that later releases made.

import type { Case } from "./cases.ts";

export interface Run {
  code: number | undefined;
  output: string;
}

export interface Comparison {
  real: Run;
  ours: Run;
}

export function agree({ real, ours }: Comparison) {
  return real.code === ours.code && real.output === ours.output;
}

/**
 * Names the known difference that explains a disagreement, if one does.
 * @param comparePadded Runs the case again with `()` at the end of every choice.
 */
export function knownDifference(
  { check, args, env }: Case,
  { real, ours }: Comparison,
  comparePadded: () => Comparison,
) {
  if (ours.code === undefined) return undefined;
  const refersBack = /\[\[([$\w]+):.*\[\[\1\]\]/.test(check);
  if (real.code! > 128 && refersBack) return "LLVM crashes on a back-reference";

  const fullLines = `${args} ${env.FILECHECK_OPTS}`.includes("--match-full-lines");
  const wordAnchor = fullLines ? /\[\[:[<>]:\]\]/ : /\[\[:[<>]:\]\].*\{\{([$^]|\[\[:[<>]:\]\])\}\}/;
  if (wordAnchor.test(check) && notFound(real) > notFound(ours)) {
    return "LLVM misses an anchor that follows a word anchor";
  }

  // Padding changes no meaning, so it must not change our answer; it does change LLVM's.
  const padded = comparePadded();
  if (agree(padded) && padded.ours.code === ours.code && marks(padded.ours) === marks(ours)) {
    return "LLVM misses the leftmost match";
  }
  return undefined;
}

function notFound({ output }: Run) {
  return output.split(/string not found|X~* /).length;
}

/** Where the dump says that each match lies. */
function marks({ output }: Run) {
  return output.match(/\w+:\d+('\d+)? +[!^]~*/g)?.join("\n");
}
