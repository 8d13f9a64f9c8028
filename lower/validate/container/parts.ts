// The rules that a container has the parts which its module needs, and that they agree with it.

import type { Bytes } from "../../../support/bytes.ts";
import { Cursor } from "../../container/cursor.ts";
import type { Part, StoredPart } from "../../container/layout.ts";
import { FEATURES } from "../../container/parts/features.ts";
import { PROGRAM, PROGRAM_MAGIC } from "../../container/parts/program.ts";
import { type Container, partNamed } from "../../container/read_container.ts";
import { packWords } from "../../container/words.ts";
import { STAGES } from "../../ir/target/triple.ts";
import type { Findings } from "../findings.ts";
import { featureWord } from "../flag_table.ts";
import type { Validation } from "../validation.ts";
import { type Field, pipelineStateFields } from "./pipeline_state.ts";
import { checkRootSignature } from "./root_signature.ts";

const TITLES: Readonly<Record<string, string>> = {
  DXIL: "DXIL",
  SFI0: "Feature Info",
  ISG1: "Program Input Signature",
  OSG1: "Program Output Signature",
  PSG1: "Program Patch Constant or Primitive Signature",
  PSV0: "Pipeline State Validation",
  RDAT: "Runtime Data (RDAT)",
};

const OPTIONAL: readonly string[] = ["STAT", "ILDB", "ILDN", "PRIV", "SRCI", "HASH"];
const OF_SHADERS = { required: ["DXIL", "SFI0", "ISG1", "OSG1", "PSV0"], other: ["RTS0", "PSG1"] };
const OF_LIBRARIES = { required: ["DXIL", "SFI0", "RDAT"], other: ["VERS"] };
const HASH_PART_BYTES = 20;
/** No elements, and the offset at which they would start. */
const EMPTY_SIGNATURE = packWords([0, 8]);

export function checkParts(container: Container, validation: Validation): void {
  const { shader, findings } = validation;
  const { required, other } = shader.isLibrary ? OF_LIBRARIES : OF_SHADERS;
  const seen = new Set<Bytes>();
  for (const part of container.parts) {
    const { name, contents } = part;
    const isKnown = [required, other, OPTIONAL].some((names) => names.includes(name));
    if (seen.has(name)) findings.add("CONTAINER.PARTREPEATED", undefined, name);
    else if (!isKnown || (name === "HASH" && contents.length !== HASH_PART_BYTES)) {
      findings.add("CONTAINER.PARTINVALID", undefined, name);
    } else checkPart(part, container, validation);
    seen.add(name);
  }
  for (const name of required) {
    if (!partNamed(container, name)) findings.add("CONTAINER.PARTMISSING", undefined, TITLES[name]);
  }
}

/** The parts that go with a valid compute shader's bitcode. */
export function computeParts(validation: Validation): Part[] {
  const state = pipelineStateFields(validation).map(({ bytes }) => bytes).join("");
  return [
    { name: "SFI0", contents: FEATURES.write(featureWord(validation.shader)) },
    { name: "ISG1", contents: EMPTY_SIGNATURE },
    { name: "OSG1", contents: EMPTY_SIGNATURE },
    { name: "PSV0", contents: state },
  ];
}

function checkPart(part: StoredPart, container: Container, validation: Validation): void {
  const { shader, findings } = validation;
  const { name, contents } = part;
  const demand = (matches: boolean): void => {
    if (!matches) findings.add("CONTAINER.PARTMATCHES", undefined, TITLES[name]);
  };
  if (name === "DXIL") checkProgram(part, container, validation);
  else if (name === "SFI0") demand(contents === FEATURES.write(featureWord(shader)));
  else if (shader.stage !== "compute") return;
  else if (/^[IOP]SG1$/.test(name)) demand(name !== "PSG1" && contents === EMPTY_SIGNATURE);
  else if (name === "PSV0") demand(holds(contents, pipelineStateFields(validation), findings));
  else if (name === "RTS0") checkRootSignature(part, container, validation);
}

function checkProgram(part: StoredPart, container: Container, validation: Validation): void {
  const { shader: { model, dxilVersion, stage }, findings } = validation;
  const program = PROGRAM.read(part, container);
  const { majorVersion, minorVersion } = program;
  if (majorVersion !== model.major || minorVersion !== model.minor) {
    const versions = [majorVersion, minorVersion, model.major, model.minor];
    findings.add("SM.PROGRAMVERSION", undefined, ...versions);
  }
  const matches = program.magic === PROGRAM_MAGIC && 4 * program.size <= part.contents.length &&
    STAGES[program.shaderKind] === stage && program.dxilMajorVersion === dxilVersion.major &&
    program.dxilMinorVersion === dxilVersion.minor;
  if (!matches) findings.add("CONTAINER.PARTMATCHES", undefined, TITLES.DXIL);
}

/** Whether a part is just these fields. Reports the first that differs. */
function holds(contents: Bytes, fields: readonly Field[], findings: Findings): boolean {
  let offset = 0;
  for (const { name, bytes, table } of fields) {
    const found = contents.slice(offset, offset += bytes.length);
    if (found === bytes) continue;
    if (found.length < bytes.length) {
      findings.add("CONTAINER.CONTENTINVALID", undefined, "PSV0", name);
    } else if (table && wordsIn(found)[0] > wordsIn(bytes)[0]) {
      findings.add("CONTAINER.UNUSEDITEMINTABLE", undefined, table, "its end");
    } else {
      const [stored, expected] = [found, bytes].map((each) => wordsIn(each).join(" "));
      findings.add("CONTAINER.CONTENTMATCHES", undefined, name, "PSV0", stored, expected);
    }
    return false;
  }
  if (offset < contents.length) findings.add("CONTAINER.CONTENTINVALID", undefined, "PSV0", "size");
  return offset === contents.length;
}

function wordsIn(bytes: Bytes): number[] {
  return new Cursor(bytes, "a field", 0).words(bytes.length / 4);
}
