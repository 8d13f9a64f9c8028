// Leaves only what LLVM 3.7 can say: its attributes and metadata, and one pointee for each pointer.
// A `bitcast ptr to ptr` marks each access that needs the pointer to have another type.

import { isLifetimeIntrinsic, isLifetimeMarker } from "../../analysis/lifetimes.ts";
import { ATTRIBUTE_CODES } from "../../bitcode/attribute_codes.ts";
import { MODULE_INFO } from "../../dxil/entries.ts";
import { downgradeModuleFlags, dropForeignAttachments } from "../../dxil/metadata_rules.ts";
import { assumedPointee, inferredPointee, sourceTypeOf } from "../../analysis/pointee.ts";
import { ROOT_SIGNATURES } from "../../dxil/root_signature/analysis.ts";
import { variableType } from "../../analysis/address.ts";
import type { AttributeList, AttributeSet } from "../../ir/attributes.ts";
import { Builder } from "../../edit/builder.ts";
import { ConstantExpression } from "../../ir/constants.ts";
import type { IrFunction } from "../../ir/globals.ts";
import { Call, Cast, GetElementPtr, type Instruction, Load, Store } from "../../ir/instructions.ts";
import type { Type } from "../../ir/types.ts";
import type { Use, Value } from "../../ir/value.ts";
import type { ModulePass, PassContext } from "../../manager/pass.ts";

const STRING_ATTRIBUTES: readonly string[] = ["waveops-include-helper-lanes", "fp32-denorm-mode"];

export const prepare: ModulePass = {
  name: "dxil-prepare",
  title: "DXIL Prepare Module",
  needs: [MODULE_INFO, ROOT_SIGNATURES],
  keeps: "all",
  run(context: PassContext): void {
    const { module, release } = context;
    const preparer = new Preparer(context);
    for (const fn of module.functions) preparer.prepare(fn);
    if (release.translationCleansMetadata) return;
    downgradeModuleFlags(module);
    module.namedMetadata.delete("dx.rootsignatures");
  },
};

class Preparer {
  /** Each is worked out before the first cast takes some of the evidence away. */
  readonly #pointees = new Map<Value, Type>();
  /** Calls share their attributes, and should go on doing so. */
  readonly #callAttributes = new Map<AttributeList, AttributeList>();

  constructor(private readonly context: PassContext) {}

  prepare(fn: IrFunction): void {
    const { release } = this.context;
    fn.attributes = this.#functionAttributes(fn);
    for (const instruction of fn.instructions()) {
      if (instruction.attachments && !release.translationCleansMetadata) {
        dropForeignAttachments(instruction, release);
      }
      if (instruction instanceof Call) this.#prepareCall(instruction);
      else if (instruction instanceof GetElementPtr) this.#castIfNeeded(instruction.slots[0]);
      else if (instruction instanceof Load || instruction instanceof Store) {
        this.#prepareAccess(instruction);
      }
    }
  }

  #functionAttributes(fn: IrFunction): AttributeList {
    const { hasValidatorVersion, validatorVersion } = this.context.analysis(MODULE_INFO);
    const skipsValidation = hasValidatorVersion &&
      validatorVersion.major === 0 && validatorVersion.minor === 0;
    const keepsString = (key: string): boolean =>
      STRING_ATTRIBUTES.includes(key) || (skipsValidation && key.startsWith("exp-"));
    const dropsMemory = isLifetimeIntrinsic(fn) && !this.context.release.keepsLifetimeEffects;
    const keeps = (keyword: string): boolean => keyword !== "memory" || !dropsMemory;
    const known = withKnownKeywords(fn.attributes);
    return {
      function: known.function.filter(keeps, keepsString),
      result: known.result.filter(keeps, keepsString),
      params: known.params,
    };
  }

  #prepareCall(call: Call): void {
    const { attributes } = call;
    if (!this.#callAttributes.has(attributes)) {
      this.#callAttributes.set(attributes, withKnownKeywords(attributes));
    }
    call.attributes = this.#callAttributes.get(attributes)!;
    const isSizedMarker = isLifetimeMarker(call) && call.argumentCount === 2;
    if (isSizedMarker && this.context.release.castsLifetimePointers) castAt(call.slots[1]);
  }

  /** LLVM builds the access anew. What only optimizers read is lost here too, and nothing more. */
  #prepareAccess(access: Load | Store): void {
    const use = access.slots[access.pointerIndex];
    if (!this.#castIfNeeded(use)) return;
    access.setName("");
    const kept = access.attachments?.filter(({ kind }) => kind.startsWith("dx."));
    access.attachments = kept?.length ? kept : undefined;
    const natural = this.context.module.layout.abiAlign(assumedPointee(use)!);
    if (!access.atomicity) access.align = Math.min(access.align, natural);
  }

  #castIfNeeded(use: Use): boolean {
    const { value: pointer } = use;
    const assumed = assumedPointee(use);
    if (!this.#pointees.has(pointer)) this.#pointees.set(pointer, settledPointee(pointer));
    if (this.#pointees.get(pointer) === assumed || arrayElementAt(pointer) === assumed) {
      return false;
    }
    castAt(use);
    return true;
  }
}

function withKnownKeywords({ function: own, result, params }: AttributeList): AttributeList {
  const known = (set: AttributeSet): AttributeSet =>
    set.filter((keyword) => keyword === "memory" || ATTRIBUTE_CODES.has(keyword), () => true);
  return { function: known(own), result: known(result), params: params.map(known) };
}

/** The type of a loaded pointer is itself unknown, so what it is loaded from has none either. */
function settledPointee(pointer: Value): Type {
  const pointee = inferredPointee(pointer);
  const isLoaded = pointee.kind === "pointer" &&
    pointer.users().some((user) => user instanceof Load);
  return isLoaded ? pointee.context.i8 : pointee;
}

/** The element type of the array variable that a pointer is, or is a constant offset into. */
function arrayElementAt(pointer: Value): Type | undefined {
  while (pointer instanceof ConstantExpression && sourceTypeOf(pointer)) {
    pointer = pointer.operand(0);
  }
  const type = variableType(pointer);
  return type?.kind === "array" ? type.element : undefined;
}

function castAt(use: Use): void {
  const cast = new Cast("bitcast", use.value, use.value.type);
  use.set(Builder.before(use.user as Instruction).insert(cast));
}
