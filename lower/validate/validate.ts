// The validator's entries: for a file of any kind, and for a container that is known to hold sound IR.

import type { Bytes } from "../../support/bytes.ts";
import type { Source } from "../../support/source.ts";
import { MalformedInput } from "../bitcode/malformed.ts";
import { isBitcode, readBitcode } from "../bitcode/read_bitcode.ts";
import { readBinary } from "../container/load_input.ts";
import { isContainer } from "../container/read_container.ts";
import type { Module } from "../ir/module.ts";
import { parseModule } from "../text/parse_module.ts";
import { verifyModule } from "../verify/verify_module.ts";
import { bitcodeOf } from "./container/assemble.ts";
import { checkParts } from "./container/parts.ts";
import { signedBytes } from "./container/signature.ts";
import { type Finding, Findings } from "./findings.ts";
import { checkModule } from "./module.ts";
import type { Validation } from "./validation.ts";

/** The input is valid if there are no findings and no gap. */
export interface Verdict {
  readonly findings: readonly Finding[];
  /** What the input has whose rules are not implemented. */
  readonly gap?: Bytes;
  /** Absent when the input could not be read. */
  readonly validation?: Validation;
}

/** Judges a container, bare bitcode or DXIL text. Throws `ParseError` or `NotImplemented`. */
export function validate(source: Source): Verdict {
  if (!isContainer(source.text) && !isBitcode(source.text)) return validateText(source);
  return unlessMalformed((findings) =>
    isSound(readBinary(source, { id: source.name }).module, findings)
      ? validateBinary(source)
      : { findings: findings.all }
  );
}

/** As {@link validate}, but it trusts the IR to pass LLVM's verifier. */
export function validateBinary(source: Source): Verdict {
  return unlessMalformed((findings) => {
    const { module, container } = readBinary(source, { id: source.name, asWritten: true });
    const validation = checkModule(module, findings);
    if (!container || !validation || findings.all.length > 0) {
      return verdictOf(findings, validation);
    }
    if (container.fileSize !== source.text.length) {
      findings.add("CONTAINER.CONTENTINVALID", undefined, "the header", "size");
    }
    if (container.version.major !== 1) {
      findings.add("CONTAINER.CONTENTINVALID", undefined, "the header", "version");
    }
    checkParts(container, validation);
    const verdict = verdictOf(findings, validation);
    const { isLibrary } = validation.shader;
    return isLibrary ? { gap: "validation of a library's RDAT part", ...verdict } : verdict;
  });
}

/** All but the signature of the last container without findings. */
let lastAccepted: Bytes | undefined;

/** Those of {@link validateBinary}. A test that compiles a shader and runs it asks twice. */
export function findingsIn(container: Source): readonly Finding[] {
  const contents = signedBytes(container.text);
  if (contents === lastAccepted) return [];
  const { findings } = validateBinary(container);
  if (findings.length === 0) lastAccepted = contents;
  return findings;
}

function validateText(source: Source): Verdict {
  const findings = new Findings();
  let module = parseModule(source, { keepsPointees: true });
  if (!isSound(module, findings)) return { findings: findings.all };
  // What llc prints is in today's IR, and stands for the bitcode that it would write.
  if (module.triple.includes("shadermodel") && module.namedMetadata.has("dx.shaderModel")) {
    const bitcode = bitcodeOf(module, findings);
    if (bitcode === undefined) return { findings: findings.all };
    module = readBitcode(bitcode, { id: source.name, asWritten: true });
  }
  return verdictOf(findings, checkModule(module, findings));
}

function isSound(module: Module, findings: Findings): boolean {
  const complaints = verifyModule(module);
  if (complaints) findings.addWithNote("BITCODE.VALID", complaints.trimEnd());
  return !complaints;
}

function unlessMalformed(judge: (findings: Findings) => Verdict): Verdict {
  const findings = new Findings();
  try {
    return judge(findings);
  } catch (error) {
    if (!(error instanceof MalformedInput)) throw error;
    findings.addWithNote("BITCODE.VALID", error.message);
    return { findings: findings.all };
  }
}

function verdictOf({ all }: Findings, validation: Validation | undefined): Verdict {
  const stage = validation?.shader.entries.find((entry) => entry.stage !== "compute")?.stage;
  return { findings: all, validation, ...stage && { gap: `validation of ${stage} shaders` } };
}
