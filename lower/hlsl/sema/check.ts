// Checks a translation unit: from its syntax tree to the typed tree.

import { NOWHERE } from "../diagnostics/location.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { LanguageOptions } from "../options.ts";
import type { Declaration } from "../parse/syntax.ts";
import type { Program } from "../typed/tree.ts";
import { type Rules, Sema } from "./context.ts";
import { checkDeclaration } from "./declarations/declarations.ts";
import { checkExpression } from "./expressions/expressions.ts";
import { installLibrary } from "./library/names.ts";
import { checkAvailability } from "./shader/availability.ts";
import { addConstantBuffer } from "./shader/constant_buffers.ts";
import { checkEntryCount } from "./shader/entries.ts";
import { checkStatement } from "./statements/statements.ts";
import { checkSyntaxRules } from "./syntax_rules/walk.ts";
import { instantiate } from "./templates/instances.ts";
import { withholdOnUnreached } from "./templates/unreached.ts";
import { checkType } from "./types.ts";
import { warnOfUndefined } from "./warnings/undefined.ts";

const RULES: Rules = {
  expression: checkExpression,
  statement: checkStatement,
  type: checkType,
  declaration: checkDeclaration,
  instantiate,
};

/** The program is whole only if the reporter has no errors. */
export function checkUnit(
  declarations: readonly Declaration[],
  options: LanguageOptions,
  reporter: Reporter,
): Program {
  const sema = new Sema(options, reporter, RULES);
  checkSyntaxRules(declarations, reporter);
  installLibrary(sema);
  for (const declaration of declarations) checkDeclaration(sema, declaration);
  // Checking one body may queue others.
  for (const check of sema.pending) reporter.recover(check);
  if (sema.looseConstants.length > 0) {
    addConstantBuffer(
      sema,
      "$Globals",
      { space: 0, order: sema.implicitBindings++ },
      sema.looseConstants,
      NOWHERE,
    );
  }
  checkEntryCount(sema);
  warnOfUndefined(sema);
  checkAvailability(sema);
  withholdOnUnreached(sema);
  return sema.program;
}
