// Attributes of functions, parameters and fields.

import { STAGES } from "../../../ir/target/triple.ts";
import type { Attribute } from "../../parse/syntax.ts";
import { holdsResources } from "../../typed/shapes.ts";
import type { Availability, Func } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import type { Semantic, Type } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { isHandleAttribute } from "../library/handles.ts";
import { checkSemantic } from "./semantics.ts";

/** Those that entries.ts reads. */
export const ENTRY_ATTRIBUTES = /^(numthreads|wavesize|shader|rootsignature)$/;
const OTHER_STAGES =
  /^(domain|earlydepthstencil|instance|maxtessfactor|maxvertexcount|outputcontrolpoints|outputtopology|partitioning|patchconstantfunc|node\w+|waveopsincludehelperlanes)$/;
const STATEMENT_ATTRIBUTES = /^(unroll|loop|branch|flatten)$/;
/** What bears only on SPIR-V, or on warnings. */
const WITHOUT_EFFECT =
  /^(vk::(binding|counter_binding|location|image_format|combinedimagesampler|offset)|maybe_unused|unused|nodiscard|fallthrough|always_inline)$/;

/** For an attribute that means nothing where it stands. */
export function reportUnknown(
  { reporter }: Sema,
  { name: spelled, tokens, where }: Attribute,
): void {
  const name = spelled.toLowerCase();
  if (WITHOUT_EFFECT.test(name)) return;
  if (ENTRY_ATTRIBUTES.test(name)) {
    return reporter.report("ignoredAttribute", where, spelled, "global functions");
  }
  if (/^vk::(constant_id|push_constant|ext_builtin_(in|out)put)$/.test(name)) {
    return reporter.report("attributeForVulkan", where, spelled);
  }
  if (name === "init_priority" || (name === "constructor" && tokens.length > 0)) {
    return reporter.report("initializerPriority", where);
  }
  if (STATEMENT_ATTRIBUTES.test(name) || isHandleAttribute(name)) {
    return reporter.report("attributeOnDeclaration", where, spelled);
  }
  // Clang knows hundreds of attributes, so one that lowlit does not know may well have a meaning.
  reporter.notImplemented(
    OTHER_STAGES.test(name) ? "shader stages other than compute" : `the attribute ${spelled}`,
    where,
  );
}

export function applyFunctionAttributes(
  sema: Sema,
  func: Func,
  attributes: readonly Attribute[],
): void {
  for (const attribute of attributes) {
    const name = attribute.name.toLowerCase().replace(/^(clang|gnu)::/, "");
    if (attribute.form === "annotation") {
      func.semantic = semanticOf(sema, [attribute], func.result.type, true);
    } else if (name === "noinline") {
      func.isNoInline = true;
      checkNoInline(sema, func, attribute);
    } else if (name === "availability") {
      func.availability = [...func.availability ?? [], readAvailability(sema, attribute)];
    } else if (!takesEntryAttributes(sema, func) || !ENTRY_ATTRIBUTES.test(name)) {
      reportUnknown(sema, attribute);
    }
  }
}

function checkNoInline({ reporter, options }: Sema, { params }: Func, attribute: Attribute): void {
  const shared = params.find(({ space }) => space === "groupshared");
  if (shared && options.followsClang) {
    reporter.report("notWithGroupshared", shared.where, "'noinline'");
  }
  for (
    const param of options.followsClang ? params.filter(({ type }) => holdsResources(type)) : []
  ) {
    reporter.report("noInlineResource", param.where, describe(param));
    reporter.fail("attributeHere", attribute.where);
  }
}

function readAvailability({ reporter }: Sema, { tokens, where }: Attribute): Availability {
  const [platform, ...clauses] = tokens.map(({ text }) => text).join("").split(",");
  const stated = new Map<string, string>();
  for (const [key, value] of clauses.map((clause) => clause.split("="))) {
    if (key === "strict") reporter.fail("strictAvailability", where);
    if (key === "environment" && !/^[a-z]/i.test(value ?? "")) {
      reporter.fail("expectedEnvironment", where);
    }
    if (stated.has(key)) reporter.report("redundantAvailability", where, key);
    stated.set(key, value);
  }
  const [, major, minor] = /^(\d+)\.(\d+)$/.exec(stated.get("introduced") ?? "") ?? [];
  const stage = stated.get("environment");
  if (
    platform !== "shadermodel" || !major || stated.size > (stage ? 2 : 1) ||
    (stage && !STAGES.some((known) => known === stage))
  ) {
    reporter.notImplemented("this form of the availability attribute", where);
  }
  return { major: Number(major), minor: Number(minor), stage };
}

/** The semantic among a parameter's or a field's attributes. */
export function semanticOf(
  sema: Sema,
  attributes: readonly Attribute[],
  type: Type,
  isOutput = false,
): Semantic | undefined {
  let semantic: Semantic | undefined;
  for (const attribute of attributes) {
    const { name, where } = attribute;
    if (attribute.form !== "annotation") reportUnknown(sema, attribute);
    else if (name === "register") sema.reporter.report("misplacedRegister", where);
    else if (name === "packoffset") sema.reporter.report("misplacedPackOffset", where);
    else semantic = { name, where };
  }
  if (semantic) checkSemantic(sema, semantic, type, isOutput);
  return semantic;
}

export function takesEntryAttributes({ scope, options }: Sema, { linkage }: Func): boolean {
  return !scope.record && !(options.followsClang && linkage === "internal");
}
