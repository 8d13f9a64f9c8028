// Binds the resources of a global: a lone one, an array of them, or those inside structs.

import { NOWHERE } from "../../diagnostics/location.ts";
import {
  boundQualifiers,
  elementCount,
  holdsResources,
  innermostElement,
  isResource,
  valueFields,
} from "../../typed/shapes.ts";
import {
  type Binding,
  type BoundResources,
  type Expr,
  literal,
  type Variable,
} from "../../typed/tree.ts";
import {
  type Field,
  INT,
  type RecordType,
  STRING,
  type Type,
  type Typed,
  UINT,
} from "../../typed/types.ts";
import { callNode } from "../calls/call_node.ts";
import type { Sema } from "../context.ts";
import { checkFlattenedSize } from "../conversions/convert.ts";
import { type Overload, overloadsOf } from "../scope.ts";
import { registerLetter, type StatedRegister } from "./registers.ts";

/** The registers that a global states, and how many of each kind its resources have taken so far. */
interface Allocation {
  readonly global: Variable;
  readonly stated: readonly StatedRegister[];
  readonly taken: Map<string, number>;
  /** Of the global, or of the field that is being bound. */
  readonly qualifiers: Typed["qualifiers"];
}

export function bindResources(
  sema: Sema,
  global: Variable,
  stated: readonly StatedRegister[],
): void {
  const allocation: Allocation = {
    global,
    stated,
    taken: new Map(),
    qualifiers: global.qualifiers,
  };
  const isPlain = isResource(innermostElement(global.type));
  if (!isPlain) checkFlattenedSize(sema, global.type, global.where);
  global.resources = bind(sema, global.type, global.name, allocation);
}

function bind(sema: Sema, type: Type, name: string, allocation: Allocation): BoundResources {
  const inner = innermostElement(type);
  const { parent, where } = allocation.global;
  if (isResource(inner) && type.kind === "array") {
    const index: Binding = {};
    const position: Expr = { kind: "bound", binding: index, type: UINT, where };
    return {
      kind: "array",
      index,
      create: creation(sema, inner, Math.max(elementCount(type), -1), position, name, allocation),
    };
  }
  if (isResource(type)) {
    const initializer = creation(sema, type, 1, literal(UINT, 0n, where), name, allocation);
    const variable: Variable = { name, parent, type, storage: "resource", initializer, where };
    sema.program.definitions.push({ kind: "variable", variable });
    return { kind: "single", variable };
  }
  if (type.kind === "handle") sema.reporter.cannotEmit("a global that holds a bare handle", where);
  const parts = new Map<Field | number, BoundResources>();
  const member = (text: string): string => name.endsWith("::") ? name + text : `${name}.${text}`;
  for (let index = 0; type.kind === "array" && index < type.length; index++) {
    parts.set(index, bind(sema, type.element, member(`${index}`), allocation));
  }
  for (const field of type.kind === "record" ? valueFields(type) : []) {
    if (holdsResources(field.type)) {
      const { type, name, isBase, qualifiers } = field;
      parts.set(
        field,
        bind(sema, type, member(name + (isBase ? "::" : "")), { ...allocation, qualifiers }),
      );
    }
  }
  return { kind: "parts", parts };
}

/** The call that makes a handle. @param range -1 for an unbounded array. */
function creation(
  sema: Sema,
  type: RecordType,
  range: number,
  index: Expr,
  name: string,
  { stated, taken, qualifiers }: Allocation,
): Expr {
  const { hasCounter } = type.resource!;
  const letter = registerLetter(type.resource!);
  const register = stated.find((register) => register.letter === letter) ??
    stated.find((register) => !register.letter);
  const before = taken.get(letter) ?? 0;
  taken.set(letter, before + range);
  const isImplicit = register?.slot === undefined;

  const number = (value: number, type: Type = UINT): Expr => literal(type, BigInt(value), NOWHERE);
  const args: Expr[] = [
    number(isImplicit ? sema.implicitBindings++ : register.slot! + before),
    number(register?.space ?? 0),
    number(Math.max(range, 0), INT),
    index,
    {
      kind: "string",
      value: name,
      type: STRING,
      qualifiers: boundQualifiers({ type, qualifiers }),
      where: NOWHERE,
    },
    ...hasCounter ? [number(sema.implicitBindings++)] : [],
  ];
  const method = `__createFrom${isImplicit ? "Implicit" : ""}Binding` +
    (hasCounter ? "WithImplicitCounter" : "");
  return callNode(
    sema,
    overloadsOf(sema.members.get(type)!.member(method))[0] as Overload,
    undefined,
    args,
    NOWHERE,
  );
}
