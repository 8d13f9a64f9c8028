// Attributes of functions, parameters and fields.

import type { Attribute } from "../../parse/syntax.ts";
import type { Availability, Func } from "../../typed/tree.ts";
import type { Semantic } from "../../typed/types.ts";
import type { Sema } from "../context.ts";

/** Those that entries.ts reads. */
const ENTRY_ATTRIBUTES = /^(numthreads|wavesize|shader|rootsignature)$/;
const OTHER_STAGES =
  /^(domain|earlydepthstencil|instance|maxtessfactor|maxvertexcount|outputcontrolpoints|outputtopology|partitioning|patchconstantfunc|node\w+|waveopsincludehelperlanes)$/;
const STATEMENT_ATTRIBUTES = /^(unroll|loop|branch|flatten)$/;
/** What bears only on SPIR-V, or on warnings. */
const WITHOUT_EFFECT =
  /^(vk::(binding|counter_binding|location|image_format|combinedimagesampler|offset)|maybe_unused|unused|nodiscard|fallthrough|always_inline)$/;

/** For an attribute that means nothing where it stands. */
export function reportUnknown({ reporter }: Sema, { name: spelled, where }: Attribute): void {
  const name = spelled.toLowerCase();
  if (WITHOUT_EFFECT.test(name)) return;
  if (ENTRY_ATTRIBUTES.test(name)) {
    return reporter.report("ignoredAttribute", where, spelled, "global functions");
  }
  if (STATEMENT_ATTRIBUTES.test(name)) {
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
    if (name === "noinline") func.isNoInline = true;
    else if (name === "availability") {
      func.availability = [...func.availability ?? [], readAvailability(sema, attribute)];
    } else if (!attribute.isAnnotation && (sema.scope.record || !ENTRY_ATTRIBUTES.test(name))) {
      reportUnknown(sema, attribute);
    }
  }
}

function readAvailability(sema: Sema, { tokens, where }: Attribute): Availability {
  const match = /^shadermodel,introduced=(\d+)\.(\d+)(?:,environment=(\w+))?$/.exec(
    tokens.map(({ text }) => text).join(""),
  );
  if (!match) return sema.reporter.notImplemented("this form of the availability attribute", where);
  return { major: Number(match[1]), minor: Number(match[2]), stage: match[3] };
}

/** The semantic among a parameter's or a field's attributes. */
export function semanticOf(sema: Sema, attributes: readonly Attribute[]): Semantic | undefined {
  let semantic: Semantic | undefined;
  for (const attribute of attributes) {
    const { name, where } = attribute;
    if (!attribute.isAnnotation) reportUnknown(sema, attribute);
    else if (name === "register") sema.reporter.report("misplacedRegister", where);
    else if (name === "packoffset") sema.reporter.report("misplacedPackOffset", where);
    else semantic = { name, where };
  }
  return semantic;
}
