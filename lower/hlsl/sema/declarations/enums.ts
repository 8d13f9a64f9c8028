import type { EnumSyntax } from "../../parse/syntax.ts";
import { convertScalar } from "../../typed/constants.ts";
import { isInteger } from "../../typed/shapes.ts";
import { literal } from "../../typed/tree.ts";
import { describe, typeText } from "../../typed/type_text.ts";
import { BOOL, type EnumType, INT, INT64, UINT, UINT64 } from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import { constantInteger } from "../expressions/constness.ts";
import { declare } from "../names.ts";
import { type Entity, Scope } from "../scope.ts";

export function declareEnum(
  sema: Sema,
  { name, isScoped, underlying: stated, enumerators, where }: EnumSyntax,
): void {
  const underlying = stated ? sema.type(stated).type : INT;
  if (underlying === BOOL) sema.reporter.notImplemented("an enum of bools", where);
  if (underlying.kind !== "scalar" || !isInteger(underlying)) {
    return sema.reporter.fail("badUnderlyingType", where, typeText(underlying));
  }
  const type: EnumType = {
    kind: "enum",
    name: name.text,
    parent: sema.body?.func ?? sema.scope.owner,
    isScoped,
    underlying,
  };
  declare(sema, name, { kind: "type", typed: { type }, where });
  const scope = new Scope(sema.scope, type);
  // Until the closing brace, the enumerators are plain integers.
  const inside = sema.scope.inner();
  sema.members.set(type, scope);
  sema.homes.set(type, sema.scope);
  const names = new Map<bigint, string>();
  sema.enumerators.set(type, names);
  let next = 0n;
  for (const enumerator of enumerators) {
    const isDeclared = sema.reporter.recover(() => {
      const value = enumerator.value
        ? sema.within(inside, sema.body, () => constantInteger(sema, enumerator.value!))
        : next;
      next = value + 1n;
      if (!names.has(value)) names.set(value, enumerator.name.text);
      if (convertScalar(value, type.underlying) !== value) {
        if (stated || isScoped) {
          sema.reporter.fail(
            "enumeratorOutOfRange",
            enumerator.name,
            describe({ type: underlying }),
          );
        }
        if (convertScalar(value, INT64) !== value) {
          sema.reporter.notImplemented("an enumerator this large", enumerator.name);
        }
        type.underlying = names.keys().every((value) => convertScalar(value, UINT) === value)
          ? UINT
          : INT64;
      }
      const entity: Entity = { kind: "constant", value: literal(type, value, enumerator.name) };
      inside.set(enumerator.name.text, {
        kind: "constant",
        value: literal(type.underlying, value, enumerator.name),
      });
      const part = { text: enumerator.name.text, where: enumerator.name };
      sema.within(scope, sema.body, () => declare(sema, part, entity));
      if (!isScoped) declare(sema, part, entity);
      return true;
    });
    for (const home of isDeclared ? [] : [scope, inside, ...isScoped ? [] : [sema.scope]]) {
      if (!home.own(enumerator.name.text)) home.set(enumerator.name.text, { kind: "invalid" });
    }
  }
  if (stated || isScoped) return;
  const values = [...names.keys()];
  const isSigned = values.some((value) => value < 0n);
  type.valueBits = values.reduce(
    (most, value) => Math.max(most, (value < 0n ? ~value : value).toString(2).length),
    1,
  ) + Number(isSigned);
  // Clang makes an enum unsigned unless it has a negative value.
  if (sema.options.followsClang && !isSigned) {
    type.underlying = type.underlying === INT64 ? UINT64 : UINT;
  }
}
