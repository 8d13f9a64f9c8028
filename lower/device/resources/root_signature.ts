import { InputError } from "../../../support/errors.ts";
import { BufferSink } from "../../../support/sink.ts";
import type { Input } from "../../container/load_input.ts";
import { ROOT_SIGNATURE } from "../../container/parts/root_signature.ts";
import { partNamed } from "../../container/read_container.ts";
import { ROOT_SIGNATURES } from "../../dxil/root_signature/analysis.ts";
import type { RootSignature } from "../../dxil/root_signature/signature.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { ErrorSink } from "../../manager/errors.ts";
import { PassManager } from "../../manager/pass_manager.ts";

/** From the container's part, or else from the metadata. Throws {@link InputError}. */
export function rootSignatureOf(
  { module, container }: Input,
  entry: IrFunction,
): RootSignature | undefined {
  const part = container && partNamed(container, "RTS0");
  if (part) return ROOT_SIGNATURE.read(part, container);
  const log = new BufferSink();
  const errors = new ErrorSink(log, false);
  const signatures = new PassManager(module, { errors, log }).analysis(ROOT_SIGNATURES);
  if (errors.count === 0) return signatures.get(entry);
  throw new InputError(`the root signature is not valid\n${log.bytes.trimEnd()}`, module.id);
}
