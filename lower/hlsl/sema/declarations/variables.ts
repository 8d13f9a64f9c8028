import { HLSL_202Y } from "../../options.ts";
import { modifier, type VariableSyntax } from "../../parse/syntax.ts";
import { evaluate, evaluateInteger } from "../../typed/constants.ts";
import { ROW_BYTES, takesConstantSpace } from "../../typed/layout.ts";
import { holdsResources, innermostElement, isResource, isUnbounded } from "../../typed/shapes.ts";
import { type Expr, loaded, type Stmt, type Variable } from "../../typed/tree.ts";
import { describe } from "../../typed/type_text.ts";
import { type Typed, UNBOUNDED } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { checkInitializer } from "../conversions/lists.ts";
import { explainNotConstant } from "../expressions/constness.ts";
import { declare, qualifierScope } from "../names.ts";
import { requiredConstant } from "../required_constants.ts";
import type { Scope } from "../scope.ts";
import { reportUnknown } from "../shader/attributes.ts";
import { bindResources } from "../shader/bindings.ts";
import { trackResource } from "../shader/local_resources.ts";
import { packOffsetOf } from "../shader/pack_offsets.ts";
import { globalRegisters } from "../shader/registers.ts";
import { failIncomplete, isAuto, isComplete } from "../types.ts";

/** The members of the cbuffer being declared, each with any offset that it asks for. */
export type Constants = Sema["looseConstants"];

/** Gives the statement that initializes a variable of a block. */
export function declareVariable(sema: Sema, syntax: VariableSyntax, constants?: Constants): Stmt[] {
  const outside = qualifierScope(sema, syntax.name);
  if (outside) {
    return sema.within(outside, undefined, () => defineStaticMember(sema, syntax, outside));
  }
  const { name, initializer, where } = syntax;
  const early = typeFromInitializer(sema, syntax);
  const typed: Typed = early
    ? { type: early.type, alias: early.alias, isConst: Boolean(modifier(syntax.type, "const")) }
    : sema.type(syntax.type);
  const storage = storageOf(sema, syntax, typed);
  const isBound = storage === "resource" || storage === "constant";
  const isOpen = storage === "resource" && isResource(innermostElement(typed.type));
  if (!isComplete(typed.type) && !isOpen) {
    if (modifier(syntax.type, "extern")) {
      sema.reporter.notImplemented("an extern variable of an incomplete type", where);
    }
    failIncomplete(
      sema,
      typed.type.kind === "array" ? "arrayNeedsSize" : "incompleteVariable",
      where,
      typed,
    );
  }
  const variable: Variable = {
    name: name.text,
    parent: sema.scope.owner,
    type: typed.type,
    alias: typed.alias,
    qualifiers: typed.qualifiers,
    isConst: typed.isConst,
    storage,
    isConstexpr: modifier(syntax.type, "constexpr") !== undefined,
    function: sema.body?.func,
    where,
  };
  if (modifier(syntax.type, "extern")) sema.externs.add(variable);
  const earlier = sema.scope.own(name.text);
  if (
    earlier?.kind === "variable" &&
    [earlier.variable, variable].some((one) => sema.externs.has(one))
  ) {
    sema.reporter.notImplemented("declaring an extern variable again", where);
  }
  declare(sema, name, { kind: "variable", variable });
  const takesRegister = isBound ||
    (!sema.body && !sema.scope.record && !modifier(syntax.type, "static"));
  checkAttributes(sema, syntax, takesRegister, constants !== undefined);
  const registers = takesRegister
    ? globalRegisters(sema, variable, syntax.attributes, constants !== undefined)
    : [];

  if (
    initializer && sema.scope.record && !sema.body && !typed.isConst && sema.options.followsClang
  ) {
    sema.reporter.report("initializedInside", where);
  } else if (initializer && storage === "groupshared") {
    sema.reporter.report("groupsharedInitializer", where);
  } else if (initializer && storage === "resource") {
    sema.reporter.notImplemented("an initializer of a global resource", where);
  } else if (initializer) {
    const isSet = sema.reporter.recover(() => {
      setInitializer(sema, variable, syntax, early);
      return true;
    });
    // Its uses as a constant would be reported for no mistake of their own.
    if (!isSet && typed.isConst) sema.scope.set(name.text, { kind: "invalid" });
  } else if (
    typed.isConst && !isBound && !sema.scope.record && storage !== "groupshared" &&
    (storage === "local" || sema.options.followsClang)
  ) {
    if (typed.type.kind === "record") {
      sema.reporter.notImplemented("a const struct without an initializer", where);
    }
    sema.reporter.report("constWithoutValue", where, describe(typed));
  }

  if (isBound && holdsResources(typed.type)) bindResources(sema, variable, registers);
  if (storage === "constant") {
    const slot = registers.find(({ letter }) => letter === "c")?.slot;
    (constants ?? sema.looseConstants).push({
      variable,
      offset: constants
        ? packOffsetOf(sema, variable, syntax.attributes)
        : slot && slot * ROW_BYTES,
    });
  } else if (sema.body && (storage !== "groupshared" || sema.body.isPattern)) {
    return [{ kind: "variable", variable }];
  } else if (storage !== "resource") sema.program.definitions.push({ kind: "variable", variable });
  return [];
}

/** The checked initializer, where the variable takes its type or its length from it. */
function typeFromInitializer(
  sema: Sema,
  { type, initializer, where, name }: VariableSyntax,
): Expr | undefined {
  if (isAuto(type)) {
    if (sema.options.version < HLSL_202Y) sema.reporter.report("autoExtension", type.where);
    return loaded(
      sema.expression(initializer ?? sema.reporter.fail("autoWithoutValue", where, name.text)),
    );
  }
  if (!initializer || (type.bounds.length > 0 ? type.bounds[0] : initializer.kind !== "list")) {
    return undefined;
  }
  const typed = sema.type(type);
  if (
    initializer.kind !== "list" && sema.options.followsClang &&
    isUnbounded(sema.expression(initializer).type)
  ) sema.reporter.fail("arrayNeedsList", where);
  return typed.type.kind === "array" && typed.type.length === UNBOUNDED
    ? { ...checkInitializer(sema, initializer, typed, "a variable", where), alias: undefined }
    : undefined;
}

function storageOf(
  sema: Sema,
  { type: syntax, where }: VariableSyntax,
  { type, isShared }: Typed,
): Variable["storage"] {
  const isStatic = modifier(syntax, "static") ?? (!sema.body && modifier(syntax, "constexpr"));
  if (isShared || modifier(syntax, "groupshared")) {
    return sema.body && !isStatic ? sema.reporter.fail("qualifiedLocal", where) : "groupshared";
  }
  if (isStatic) return "static";
  if (sema.body) {
    if (modifier(syntax, "extern")) sema.reporter.cannotEmit("extern in a block", where);
    return "local";
  }
  return takesConstantSpace(type) ? "constant" : holdsResources(type) ? "resource" : "static";
}

function setInitializer(
  sema: Sema,
  variable: Variable,
  { name, initializer, where }: VariableSyntax,
  early?: Expr,
): void {
  const value = early ?? checkInitializer(sema, initializer!, variable, "a variable", where);
  // A cbuffer's member takes its value from the buffer, whatever its declaration says.
  if (variable.storage === "constant") {
    // Clang still takes a `const` one's initializer for its value.
    if (sema.options.followsClang) variable.constant = evaluate(value);
    return;
  }
  variable.initializer = value;
  variable.constant = variable.isConstexpr ? requiredConstant(sema, value) : evaluate(value);
  trackResource(sema, variable, value, where);
  const isInStruct = sema.scope.record && !sema.body && name.qualifiers.length === 0;
  if (isInStruct && !variable.isConstexpr && evaluateInteger(value) === undefined) {
    sema.reporter.mayReject("this initializer inside a struct", where);
  }
  if (variable.constant || !variable.isConstexpr) return;
  sema.reporter.report("notConstantInitializer", where, variable.name);
  explainNotConstant(sema, value);
}

export function defineStaticMember(sema: Sema, syntax: VariableSyntax, home: Scope): Stmt[] {
  const entity = home.own(syntax.name.text);
  if (entity?.kind !== "variable") {
    return sema.reporter.fail(
      "noMember",
      syntax.where,
      syntax.name.text,
      `'${sema.scope.owner?.name}'`,
    );
  }
  const { variable } = entity;
  if (
    sema.type(syntax.type).type !== variable.type || (variable.initializer && syntax.initializer)
  ) {
    sema.reporter.report("redefinition", syntax.where, variable.name, "");
    sema.reporter.fail("previousDefinition", variable.where);
  }
  if (modifier(syntax.type, "static") || sema.definedMembers.has(variable)) {
    sema.reporter.mayReject("this definition of a static member", syntax.where);
  }
  sema.definedMembers.add(variable);
  if (syntax.initializer) setInitializer(sema, variable, syntax);
  return [];
}

function checkAttributes(
  sema: Sema,
  { attributes }: VariableSyntax,
  takesRegister: boolean,
  isInBuffer: boolean,
): void {
  for (const attribute of attributes) {
    const { name, where, form } = attribute;
    if (form !== "annotation") reportUnknown(sema, attribute);
    else if (name === "register") {
      if (!takesRegister) sema.reporter.report("misplacedRegister", where);
    } else if (name === "packoffset") {
      if (!isInBuffer) sema.reporter.report("misplacedPackOffset", where);
    } else if (sema.options.followsClang || /^SV_/i.test(name)) {
      sema.reporter.report(
        "ignoredAttribute",
        where,
        name,
        "parameters, non-static data members, and functions",
      );
    }
  }
}
