// Where the methods of Clang's resource classes differ from DXC's.

import type { Location } from "../../diagnostics/location.ts";
import { textureMethods } from "../../library/textures/methods.ts";
import { elementOf } from "../../typed/shapes.ts";
import type { Func } from "../../typed/tree.ts";
import { qualifiedName } from "../../typed/type_text.ts";
import type { Resource } from "../../typed/types.ts";
import type { Sema } from "../context.ts";

/** Clang's 2D textures have no forms that give a status, and share one `Load` and one `GetDimensions`. */
export function textureMethodsFor({ options }: Sema, name: string, resource: Resource): string[] {
  if (!options.followsClang || !/^Texture2D(Array)?$/.test(resource.kind)) {
    return textureMethods(name, resource);
  }
  const model: Resource = name === "GetDimensions"
    ? { ...resource, class: "SRV", kind: "Texture2D" }
    : name === "Load"
    ? { ...resource, class: "SRV" }
    : resource;
  return textureMethods(name, model).filter((text) =>
    !/template|\b(Status|Offset0)\b|Detail\w*\(SamplerComparison/.test(text)
  );
}

/** What Clang finds only when it instantiates the method. */
export function checkMethodInstance(
  { reporter, options }: Sema,
  method: Func,
  where: Location,
): void {
  const resource = options.followsClang ? method.self?.resource : undefined;
  if (!resource) return;
  if (method.templateArguments?.[0].kind === "void") {
    reporter.reject("a buffer cannot hold 'void'", where);
  }
  if (method.templateArguments?.[0].kind === "array") {
    reporter.report("arrayElement", where);
    reporter.fail(
      "inInstantiation",
      where,
      "function template specialization",
      qualifiedName(method),
    );
  }
  if (
    /^SampleCmp(LevelZero)?$/.test(method.name) && elementOf(resource.element!)!.class !== "float"
  ) {
    reporter.report("comparesIntegers", where);
    reporter.fail("inInstantiation", where, "member function", qualifiedName(method));
  }
}
