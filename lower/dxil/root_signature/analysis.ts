// The root signatures of a module, from `!dx.rootsignatures = !{!{function, elements, version}…}`.

import { IrFunction } from "../../ir/globals.ts";
import { type Metadata, MetadataNode, valueIn, ValueMetadata } from "../../ir/metadata.ts";
import type { Analysis, PassContext } from "../../manager/pass.ts";
import { isRootSignatureModule } from "../entries.ts";
import { checkRootSignature } from "./check.ts";
import { fail, readRootSignature, RootSignatureError, wordIn } from "./read.ts";
import type { RootSignature } from "./signature.ts";

/** The valid signatures by entry. A root-signature module's one signature is under `undefined`. */
export type RootSignatures = ReadonlyMap<IrFunction | undefined, RootSignature>;

/** Reads and checks every root signature, and reports the first fault of each. */
export const ROOT_SIGNATURES: Analysis<RootSignatures> = {
  name: "dxil-root-signature-analysis",
  run(context) {
    const signatures = new Map<IrFunction | undefined, RootSignature>();
    for (const definition of context.module.namedMetadata.get("dx.rootsignatures") ?? []) {
      try {
        const [entry, signature] = readDefinition(definition, context);
        if (!signatures.has(entry)) signatures.set(entry, signature);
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
): [IrFunction | undefined, RootSignature] {
  if (operands.length !== 3) {
    fail("Invalid Root Signature metadata - expected function, signature, and version.");
  }
  const [owner, list, version] = operands;
  const entry = isRootSignatureModule(context) ? undefined : readEntry(owner);
  if (!list) fail("Root Element mdnode is null.");
  if (!(list instanceof MetadataNode)) fail("Root Element is not a metadata node.");
  const signature = readRootSignature(
    list,
    wordIn(version) ?? fail("Invalid RSDefNode value, expected constant int"),
  );
  checkRootSignature(signature, context.release);
  return [entry, signature];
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
