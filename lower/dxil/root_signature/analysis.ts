// The root signatures of a module, from `!dx.rootsignatures = !{!{function, elements, version}…}`.

import { IrFunction } from "../../ir/globals.ts";
import { type Metadata, MetadataNode, valueIn, ValueMetadata } from "../../ir/metadata.ts";
import type { Analysis, PassContext } from "../../manager/pass.ts";
import { isRootSignatureModule } from "../entries.ts";
import { faultsOf, isKnownVersion } from "./check.ts";
import { fail, readRootSignature, RootSignatureError, wordIn } from "./read.ts";
import type { RootSignature } from "./signature.ts";

/** The valid signatures by entry. A root-signature module's one signature is under `undefined`. */
export type RootSignatures = ReadonlyMap<IrFunction | undefined, RootSignature>;

/** Reads and checks every root signature, and reports their faults. */
export const ROOT_SIGNATURES: Analysis<RootSignatures> = {
  name: "dxil-root-signature-analysis",
  run(context) {
    const signatures = new Map<IrFunction | undefined, RootSignature>();
    for (const definition of context.module.namedMetadata.get("dx.rootsignatures") ?? []) {
      try {
        const { entry, signature, faults } = readDefinition(definition, context);
        context.errors.errors(
          context.release.reportsEveryRootSignatureFault ? faults : faults.slice(0, 1),
        );
        if (faults.length === 0 && !signatures.has(entry)) signatures.set(entry, signature);
      } catch (error) {
        if (!(error instanceof RootSignatureError)) throw error;
        context.errors.error(error.message);
      }
    }
    return signatures;
  },
};

function readDefinition(
  { operands }: MetadataNode,
  context: PassContext,
): { entry: IrFunction | undefined; signature: RootSignature; faults: string[] } {
  if (operands.length !== 3) {
    fail("Invalid Root Signature metadata - expected function, signature, and version.");
  }
  const [owner, list, version] = operands;
  const entry = isRootSignatureModule(context) ? undefined : readEntry(owner);
  if (!list) fail("Root Element mdnode is null.");
  if (!(list instanceof MetadataNode)) fail("Root Element is not a metadata node.");
  const { release } = context;
  const number = wordIn(version) ?? fail("Invalid RSDefNode value, expected constant int");
  if (release.checksRootSignatureVersionFirst && !isKnownVersion(number, release)) {
    fail(`Invalid Root Signature Version: ${number}`);
  }
  const { signature, faults } = readRootSignature(list, number, context);
  return { entry, signature, faults: [...faults, ...faultsOf(signature, release)] };
}

function readEntry(owner: Metadata | undefined): IrFunction {
  if (owner && !(owner instanceof ValueMetadata)) {
    fail("First element of root signature is not a Value");
  }
  const entry = valueIn(owner) ??
    fail("Function associated with Root Signature definition is null.");
  return entry instanceof IrFunction
    ? entry
    : fail("First element of root signature is not a Function");
}
