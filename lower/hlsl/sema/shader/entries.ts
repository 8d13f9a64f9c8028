// Entry points: which functions they are, and whether their attributes suit their stage.

import { isAtLeast, type Stage } from "../../../ir/target/triple.ts";
import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import type { Attribute } from "../../parse/syntax.ts";
import type { Func } from "../../typed/tree.ts";
import type { EntryAttributes, Sema } from "../context.ts";
import { takesEntryAttributes } from "./attributes.ts";
import { readEntryAttributes } from "./entry_attributes.ts";
import { checkSemantics, stageList } from "./semantics.ts";

const THREADED_STAGES = ["compute", "amplification", "mesh"];

export function checkEntry(
  sema: Sema,
  func: Func,
  attributes: readonly Attribute[],
  isDefinition: boolean,
): void {
  const { reporter, options } = sema;
  const count = reporter.diagnostics.length;
  const stated = readEntryAttributes(
    sema,
    func,
    takesEntryAttributes(sema, func) ? attributes : [],
  );
  if (reporter.diagnostics.slice(count).some(({ severity }) => severity === "error")) return;
  const isChosen = isChosenEntry(sema, func);
  if (isChosen && stated.stage && stated.stage.value !== options.stage) {
    reporter.fail("stageMismatch", stated.stage.attribute.where);
  }
  const stage = isChosen
    ? options.stage
    : options.stage === "library" || options.followsClang
    ? stated.stage?.value
    : undefined;
  if (!stage || !isDefinition) return;
  func.entry = {
    stage,
    threads: stated.threads?.value,
    waveSize: stated.waveSize?.value,
    rootSignature: stated.rootSignature?.value,
  };
  checkThreads(sema, stage, stated, func.where);
  checkSemantics(sema, func, stage);
}

function isChosenEntry({ options }: Sema, func: Func): boolean {
  return options.stage !== "library" && func.name === options.entry && !func.parent;
}

function checkThreads(
  { reporter, options }: Sema,
  stage: Stage,
  { threads, waveSize }: EntryAttributes,
  where: Location,
): void {
  if (!THREADED_STAGES.includes(stage)) {
    for (const { attribute } of [threads, waveSize].filter((stated) => stated !== undefined)) {
      reporter.report(
        "attributeInStage",
        attribute.where,
        attribute.name,
        stage,
        stageList(THREADED_STAGES),
      );
    }
    return;
  }
  if (!threads) reporter.report("missingThreads", where, stage);
  if (!waveSize) return;
  const { value: { length }, attribute } = waveSize;
  if (!isAtLeast(options.shaderModel, 6, 6)) {
    reporter.report("attributeNeedsModel", attribute.where, attribute.name, "6.6");
  } else if (length > 1 && !isAtLeast(options.shaderModel, 6, 8)) {
    reporter.report("attributeFormNeedsModel", attribute.where, attribute.name, length, "6.8");
  }
}

/** Reports unless just one function has the name of the entry point. */
export function checkEntryCount(sema: Sema): void {
  const { reporter, options, program } = sema;
  if (options.stage === "library") return;
  const [first, ...others] = program.definitions.flatMap((definition) =>
    definition.kind === "function" && isChosenEntry(sema, definition.func) ? definition.func : []
  );
  if (!first && options.isEntryNamed && !reporter.hasErrors) {
    reporter.report("missingEntry", NOWHERE, options.entry);
  }
  for (const { where } of others) {
    reporter.report("ambiguousEntry", where, options.entry);
    reporter.report("previousEntry", first.where, options.entry);
  }
}
