// The rules on a module's target, versions and named metadata.

import { isAtLeast, type Version } from "../../ir/target/triple.ts";
import type { Validation } from "../validation.ts";
import type { ShaderKind } from "./shader.ts";

const DXIL_TRIPLE = "dxil-ms-dx";

/** The N of the newest validator 1.N, DXIL 1.N and shader model 6.N whose rules these are. */
const NEWEST_MINOR = 10;
const FIRST_MINORS: Partial<Record<ShaderKind, number>> = { library: 1, mesh: 5, amplification: 5 };

const KNOWN_NAMES: ReadonlySet<string> = new Set([
  ...["version", "valver", "shaderModel", "entryPoints", "resources", "typeAnnotations"]
    .concat("viewIdState", "dxrPayloadAnnotations", "counters")
    .concat(["contents", "defines", "mainFileName", "args"].map((name) => `source.${name}`))
    .map((name) => `dx.${name}`),
  ...["ident", "module.flags", "dbg.cu"].map((name) => `llvm.${name}`),
]);

export function checkModuleMetadata(validation: Validation): void {
  const { module, shader, findings } = validation;
  if (module.triple !== DXIL_TRIPLE) findings.add("META.TARGET", undefined, module.triple);
  for (const name of module.namedMetadata.keys()) {
    if (!KNOWN_NAMES.has(name)) findings.add("META.KNOWN", undefined, name);
  }
  checkShaderModel(validation);
  checkVersion("Dxil", shader.dxilVersion, validation);
  checkVersion("Validator", shader.validatorVersion, validation);
}

function checkShaderModel({ shader, findings }: Validation): void {
  const { stage, model, dxilVersion, profile } = shader;
  const exists = stage && isAtLeast(model, 6, FIRST_MINORS[stage] ?? 0) &&
    !isAtLeast(model, 6, NEWEST_MINOR + 1);
  if (!exists) findings.add("SM.NAME", undefined, profile);
  else if (dxilVersion.major !== 1 || dxilVersion.minor !== model.minor) {
    findings.add("SM.DXILVERSION", undefined, 1, model.minor);
  }
}

function checkVersion(name: string, { major, minor }: Version, { findings }: Validation): void {
  if (major === 1 && minor <= NEWEST_MINOR) return;
  findings.add("META.VERSIONSUPPORTED", undefined, name, major, minor, 1, NEWEST_MINOR);
}
