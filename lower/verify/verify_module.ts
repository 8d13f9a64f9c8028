// LLVM's rules for a well-formed module, a folder for each subject. A construct whose rules are not
// written there throws `NotImplemented`, so an empty answer always means that LLVM would agree.

import type { Bytes } from "../../support/bytes.ts";
import { stripDebugInfo } from "../edit/strip_debug.ts";
import { integerIn } from "../ir/metadata.ts";
import type { Module } from "../ir/module.ts";
import { DEBUG_INFO_VERSION } from "../text/upgrade/metadata.ts";
import { checkCompileUnits } from "./debug/functions.ts";
import { Findings } from "./findings.ts";
import { checkAlias } from "./globals/aliases.ts";
import { checkFunction } from "./globals/functions.ts";
import { checkComdats } from "./globals/values.ts";
import { checkVariable } from "./globals/variables.ts";
import { checkBody } from "./instructions/body.ts";
import { checkModuleFlags } from "./metadata/module_flags.ts";
import { checkNamedMetadata } from "./metadata/named.ts";

/** The verifier's complaints as LLVM prints them. Empty when the module is sound. */
export function verifyModule(module: Module): Bytes {
  return examine(new Findings(module)).text;
}

/** How a module that was just read is to be verified. */
export interface InputOptions {
  /** Whether the debug types that share an identifier became one, as under `opt`. */
  readonly mergesDebugTypes?: boolean;
  /** Looks only at the debug info, which LLVM checks even under `-disable-verify`. */
  readonly isTrusted?: boolean;
  /** Is given the complaints about debug info that is dropped, and the warning. */
  readonly log?: (text: Bytes) => void;
}

/** The same for an input, which loses its debug info if nothing else is wrong with it. */
export function verifyInput(module: Module, options: InputOptions = {}): Bytes {
  const { mergesDebugTypes = false, isTrusted, log } = options;
  const hasDebugInfo = integerIn(module.flag("Debug Info Version")) === DEBUG_INFO_VERSION;
  if (isTrusted && !hasDebugInfo) return "";
  const { text, isBroken } = examine(new Findings(module, mergesDebugTypes));
  if (!text || isBroken || !hasDebugInfo) return text;
  log?.(`${text}warning: ignoring invalid debug info in ${module.id}\n`);
  stripDebugInfo(module);
  return isTrusted ? "" : examine(new Findings(module, mergesDebugTypes)).text;
}

function examine(findings: Findings): Findings {
  const { module } = findings;
  for (let fn = module.functions.first; fn; fn = fn.next) {
    findings.check(checkFunction, fn);
    if (!fn.isDeclaration) findings.check(checkBody, fn);
  }
  for (const variable of module.variables) findings.check(checkVariable, variable);
  for (const alias of module.aliases) findings.check(checkAlias, alias);
  for (const rule of [checkNamedMetadata, checkComdats, checkModuleFlags, checkCompileUnits]) {
    findings.check(rule, module);
  }
  return findings;
}
