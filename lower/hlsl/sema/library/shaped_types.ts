// The templates `vector` and `matrix`.

import { type Location, NOWHERE } from "../../diagnostics/location.ts";
import type { NamePart } from "../../parse/syntax.ts";
import { describe, typeText } from "../../typed/type_text.ts";
import {
  FLOAT,
  matrixOf,
  type TemplateArgument,
  type Type,
  type Typed,
  vectorOf,
} from "../../typed/types.ts";
import type { Sema } from "../context.ts";
import type { SpelledArgument } from "../scope.ts";

const MAX_MATRIX_SIZE = 4;
const MAX_VECTOR_LENGTH = 1024;

/** As Clang's notes show them. */
const TEMPLATES = {
  vector: {
    params: ["class element = float", "int element_count = 4"],
    rest: "using vector = vector<element, element_count>",
  },
  matrix: {
    params: ["class element = float", "int rows_count = 4", "int cols_count = 4"],
    rest:
      "requires rows_count <= 4 && cols_count <= 4 using matrix = matrix<element, rows_count, cols_count>",
  },
};

export function shapedType(
  sema: Sema,
  name: keyof typeof TEMPLATES,
  given: readonly SpelledArgument[] | undefined,
  { text, where }: NamePart,
): Typed {
  const { reporter, options } = sema;
  const { params, rest } = TEMPLATES[name];
  const args = given?.map(({ argument }) => argument) ?? [];
  if (args.length > params.length || (!given && options.followsClang)) {
    if (given) reporter.report("templateArgumentCount", where, "many", "alias", name);
    else reporter.report("templateNeedsArguments", where, "alias", text);
    reporter.fail(
      "hiddenDeclaration",
      NOWHERE,
      "declaration",
      `template <${params.join(", ")}> ${rest}`,
    );
  }
  const wrong = args.findIndex(({ kind }, index) => (kind === "value") !== index > 0);
  if (wrong >= 0) {
    reporter.report(wrong === 0 ? "expectedTypeArgument" : "expectedValueArgument", where);
    reporter.fail("hiddenDeclaration", NOWHERE, "parameter", params[wrong]);
  }
  const [element, rows, columns] = partsOf(args);
  if (name === "matrix" && Math.max(rows, columns) > MAX_MATRIX_SIZE) {
    const size = rows > MAX_MATRIX_SIZE ? rows : columns;
    reporter.report(
      "constraintsNotSatisfied",
      where,
      "alias",
      name,
      `element = ${typeText(element)}, rows_count = ${rows}, cols_count = ${columns}`,
    );
    reporter.fail("unsatisfied", NOWHERE, `'${size} <= 4' (${size} <= 4) evaluated to false`);
  }
  if (element.kind === "enum" && options.followsClang) {
    reporter.notImplemented(`a ${name} of an enum`, where);
  }
  if (element.kind !== "scalar") {
    return reporter.fail("badElementType", where, name, describe({ type: element }));
  }
  if (rows <= 0 || columns <= 0) reporter.fail("zeroSize", where, name);
  if (rows > MAX_VECTOR_LENGTH) reporter.fail("sizeTooLarge", where, name);
  if (name === "matrix") return { type: matrixOf(element, rows, columns, options.isRowMajor) };
  return {
    type: vectorOf(element, rows),
    alias: `vector<${given?.[0]?.alias ?? element.name}, ${rows}>`,
  };
}

function partsOf([element = FLOAT, ...sizes]: readonly TemplateArgument[]): [Type, number, number] {
  const [rows = 4, columns = 4] = sizes.map((size) =>
    size.kind === "value" ? Number(size.value) : 0
  );
  return [element as Type, rows, columns];
}

/** `__attribute__((matrix_type(rows, columns)))` on a scalar. */
export function attributeMatrix(
  { reporter, options }: Sema,
  args: readonly TemplateArgument[],
  where: Location,
): Typed {
  if (args.length !== 3) reporter.fail("attributeNeedsArguments", where, "matrix_type", 2);
  const [element, rows, columns] = partsOf(args);
  if (element.kind !== "scalar") {
    return reporter.fail("badElementType", where, "matrix", describe({ type: element }));
  }
  if (rows === 0 || columns === 0) reporter.fail("zeroSize", where, "matrix");
  const large = ["row", "column"].filter((_, axis) =>
    [rows, columns][axis] >>> 0 > MAX_MATRIX_SIZE
  );
  if (large.length > 0) reporter.fail("sizeTooLarge", where, `matrix ${large.join(" and ")}`);
  return { type: matrixOf(element, rows, columns, options.isRowMajor) };
}
