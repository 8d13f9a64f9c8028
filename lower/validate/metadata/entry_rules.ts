// The rules on an entry's properties: its thread group, wave size and signatures.

import { integerIn, MetadataNode } from "../../ir/metadata.ts";
import { isAtLeast } from "../../ir/target/triple.ts";
import type { Validation } from "../validation.ts";
import type { Operand } from "./nodes.ts";
import { type Entry, EntryTag, propertyOf } from "./shader.ts";

const MAX_THREADS = [1024, 1024, 64];
const MAX_THREADS_IN_GROUP = 1024;
const MIN_WAVE_SIZE = 4;
const MAX_WAVE_SIZE = 128;

export function checkEntries(validation: Validation): void {
  const { shader, findings } = validation;
  for (const entry of shader.entries) {
    if (!entry.fn || entry.fn.isDeclaration) findings.add("META.ENTRYFUNCTION");
    else if (!entry.stage) findings.add("META.NOENTRYPROPSFORENTRY", entry.fn, entry.name);
    if (entry.properties.some(([tag]) => tag > EntryTag.groupSharedLimit)) {
      findings.add("META.USED", entry.fn);
    }
    checkWaveSize(entry, validation);
    if (entry.stage === "compute") checkComputeEntry(entry, validation);
  }
}

/** The least, the most and the preferred number of lanes, each 0 when it is not given. */
export function waveSizeOf(entry: Entry): number[] {
  const node = propertyOf(entry, EntryTag.waveSizeRange) ?? propertyOf(entry, EntryTag.waveSize);
  return [0, 1, 2].map((index) => integerIn(operandsIn(node)[index]) ?? 0);
}

function operandsIn(node: Operand): Operand[] {
  return node instanceof MetadataNode ? node.operands : [];
}

function checkComputeEntry(entry: Entry, { findings }: Validation): void {
  const { fn, threads, properties } = entry;
  threads.forEach((count, axis) => {
    if (count >= 1 && count <= MAX_THREADS[axis]) return;
    findings.add("SM.THREADGROUPCHANNELRANGE", fn, "XYZ"[axis], count, 1, MAX_THREADS[axis]);
  });
  const total = threads[0] * threads[1] * threads[2];
  if (total > MAX_THREADS_IN_GROUP) {
    findings.add("SM.MAXTHEADGROUP", fn, total, MAX_THREADS_IN_GROUP);
  }
  if (entry.hasSignature) findings.add("SM.CSNOSIGNATURES", fn);
  if (properties.some(([tag]) => tag >= EntryTag.firstOfNodes && tag <= EntryTag.lastOfNodes)) {
    findings.add("META.COMPUTEWITHNODE", fn, entry.name);
  }
}

function checkWaveSize(entry: Entry, validation: Validation): void {
  const { shader: { model }, findings } = validation;
  const { fn, stage } = entry;
  const given = entry.properties
    .filter(([tag]) => tag === EntryTag.waveSize || tag === EntryTag.waveSizeRange);
  if (given.length === 0) return;
  const isRange = given[0][0] === EntryTag.waveSizeRange;
  const operands = operandsIn(given[0][1]);
  if (given.length > 1) findings.add("SM.WAVESIZETAGDUPLICATE", fn);
  else if (isRange && !isAtLeast(model, 6, 8)) findings.add("SM.WAVESIZERANGENEEDSSM68PLUS", fn);
  else if (!isRange && (!isAtLeast(model, 6, 6) || isAtLeast(model, 6, 8))) {
    findings.add("SM.WAVESIZENEEDSSM66OR67", fn);
  } else if (operands.length !== (isRange ? 3 : 1)) {
    findings.add(isRange ? "SM.WAVESIZERANGEEXPECTSTHREEPARAMS" : "SM.WAVESIZEEXPECTSONEPARAM", fn);
  } else if (operands.some((operand) => integerIn(operand) === undefined)) {
    findings.add("SM.WAVESIZENEEDSCONSTANTOPERANDS", fn);
  } else checkWaveSizeValues(entry, validation);
  if (stage !== "compute" && stage !== "node") findings.add("SM.WAVESIZEONCOMPUTEORNODE", fn);
}

function checkWaveSizeValues(entry: Entry, { findings }: Validation): void {
  const { fn } = entry;
  const sizes = waveSizeOf(entry);
  const [least, most, preferred] = sizes;
  const wrong = sizes.findIndex((size) =>
    size !== 0 && (size < MIN_WAVE_SIZE || size > MAX_WAVE_SIZE || (size & size - 1) !== 0)
  );
  if (least === 0) {
    if (most || preferred) findings.add("SM.WAVESIZEALLZEROWHENUNDEFINED", fn, most, preferred);
  } else if (wrong >= 0) {
    const name = ["Min", "Max", "Preferred"][wrong];
    findings.add("SM.WAVESIZEVALUE", fn, name, sizes[wrong], MIN_WAVE_SIZE, MAX_WAVE_SIZE);
  } else if (most === least || (most === 0 && preferred !== 0)) {
    findings.add("SM.WAVESIZEMAXANDPREFERREDZEROWHENNORANGE", fn, most, preferred);
  } else if (most !== 0 && most < least) {
    findings.add("SM.WAVESIZEMAXGREATERTHANMIN", fn, most, least);
  } else if (preferred !== 0 && (preferred < least || preferred > most)) {
    findings.add("SM.WAVESIZEPREFERREDINRANGE", fn, preferred, least, most);
  }
}
