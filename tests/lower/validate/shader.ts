// DXIL text for the tests: a valid compute shader, to which a case adds or in which it replaces.

import { Source } from "../../../support/source.ts";
import { validate } from "../../../lower/validate/validate.ts";

const H = "%dx.types.Handle";

/** The handles that a body may use, by class and ID. Each ID is also the register. */
const HANDLES = {
  texture: [0, 0],
  cube: [0, 1],
  multi: [0, 2],
  structured: [1, 0],
  typed: [1, 1],
  raw: [1, 2],
  image: [1, 3],
  constants: [2, 0],
  sampler: [3, 0],
  comparer: [3, 1],
};

const AS_LIBRARY = ['"cs"', '"lib"', 'void ()* @main, !"main"', 'null, !""'];

export interface Changes {
  /** Instructions. `$name` is a handle operand, and the ops that they call get declared. */
  body?: string;
  globals?: string;
  minor?: number;
  /** Beside that of raw buffers. */
  flags?: number;
  properties?: string;
  /** Pairs of old and new text. */
  replace?: string[];
  /** Makes `main` a plain function of a library, with no handles. */
  isLibrary?: boolean;
}

export function shaderText(changes: Changes) {
  const { body = "", globals = "", minor = 6, flags = 0, properties = "", replace = [] } = changes;
  const handles = Object.entries(HANDLES).map(([name, [kind, id]]) =>
    `%${name} = call ${H} @dx.op.createHandle(i32 57, i8 ${kind}, i32 ${id}, i32 ${id}, i1 false)`
  );
  const code = [...changes.isLibrary ? [] : handles, body].join("\n").replace(
    /\$(\w+)/g,
    `${H} %$1`,
  );
  const declarations = new Map(
    [...code.matchAll(/call (\S+) (@dx\.op\.[\w.]+)\((.*)\)/g)].map(([, result, name, args]) => [
      name,
      `declare ${result} ${name}(${
        args.replace(/\{.*\}/, "x").split(", ").map((arg) => arg.split(" ")[0])
      })`,
    ]),
  );
  const text = `target triple = "dxil-ms-dx"
${H} = type { i8* }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
%dx.types.Dimensions = type { i32, i32, i32, i32 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.HitObject = type { i8* }
%one = type { float }
%four = type { <4 x float> }
${globals}
define void @main() {
${code}
ret void
}
${[...declarations.values()].join("\n")}
!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!3}
!dx.entryPoints = !{!4}
!0 = !{i32 1, i32 ${minor}}
!1 = !{i32 1, i32 8}
!2 = !{!"cs", i32 6, i32 ${minor}}
!3 = !{!{!10, !11, !12}, !{!20, !21, !22, !23}, !{!30}, !{!40, !41}}
!4 = !{void ()* @main, !"main", null, !3, !{i32 0, i64 ${
    flags + 16
  }, i32 4, !{i32 4, i32 1, i32 1}${properties}}}
!10 = !{i32 0, %four* undef, !"texture", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
!11 = !{i32 1, %four* undef, !"cube", i32 0, i32 1, i32 1, i32 5, i32 0, !{i32 0, i32 9}}
!12 = !{i32 2, %four* undef, !"multi", i32 0, i32 2, i32 1, i32 3, i32 4, !{i32 0, i32 5}}
!20 = !{i32 0, %one* undef, !"structured", i32 0, i32 0, i32 1, i32 12, i1 false, i1 true, i1 false, !{i32 1, i32 4}}
!21 = !{i32 1, %four* undef, !"typed", i32 0, i32 1, i32 1, i32 10, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
!22 = !{i32 2, %one* undef, !"raw", i32 0, i32 2, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!23 = !{i32 3, %one* undef, !"image", i32 0, i32 3, i32 1, i32 2, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
!30 = !{i32 0, %four* undef, !"constants", i32 0, i32 0, i32 1, i32 32, null}
!40 = !{i32 0, %one* undef, !"sampler", i32 0, i32 0, i32 1, i32 0, null}
!41 = !{i32 1, %one* undef, !"comparer", i32 0, i32 1, i32 1, i32 1, null}
`;
  const pairs = changes.isLibrary ? [...AS_LIBRARY, ...replace] : replace;
  return pairs.reduce((all, old, at) => at % 2 ? all : all.replace(old, pairs[at + 1]), text);
}

/** The rules that an input breaks, each once. */
export function rulesBrokenBy(input: string) {
  return [...new Set(validate(new Source("in", input)).findings.map(({ rule }) => rule))];
}
