// Deletes the instructions that have no user and no effect.

import { eraseDead } from "../../edit/dead_code.ts";
import type { FunctionPass } from "../../manager/pass.ts";

export const dce: FunctionPass = {
  name: "dce",
  title: "Dead Code Elimination",
  skipsOptNone: true,
  // In the order of the text, as a lifetime marker is dead only once its variable's users are gone.
  runOnFunction: (fn) => eraseDead(fn.instructions().reverse()),
};
