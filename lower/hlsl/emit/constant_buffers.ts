// Each `cbuffer` is a global for its handle, one for each member, and a function that binds it.

import { Builder } from "../../edit/builder.ts";
import { NO_ATTRIBUTES } from "../../ir/attributes.ts";
import { BasicBlock } from "../../ir/block.ts";
import { poison } from "../../ir/constants.ts";
import { GlobalVariable, type IrFunction } from "../../ir/globals.ts";
import { metadataTuple, valueMetadata } from "../../ir/metadata.ts";
import type { ConstantBuffer, Func, Program } from "../typed/tree.ts";
import { qualifiedName } from "../typed/type_text.ts";
import { attributeSet } from "./attributes.ts";
import { addAppendingArray } from "./globals.ts";
import { losesFields } from "./struct_layouts.ts";
import type { Unit } from "./unit.ts";

/** The buffer of the globals that are in no `cbuffer`. */
const LOOSE_CONSTANTS = "$Globals";

export class ConstantBuffers {
  /** Those with members that are yet to be defined, last first. */
  readonly #pending: ConstantBuffer[];
  readonly #handles = new Map<ConstantBuffer, GlobalVariable>();
  /** How many have had each name so far. */
  readonly #counts = new Map<string, number>();

  constructor(private readonly unit: Unit, { definitions }: Program) {
    this.#pending = definitions.flatMap((definition) =>
      definition.kind === "cbuffer" && definition.buffer.members.length > 0 ? definition.buffer : []
    ).reverse();
    const loose = this.#pending.find(({ name }) => name === LOOSE_CONSTANTS);
    if (!loose || !unit.options.followsClang) return;
    for (const { variable } of loose.members) {
      const { type } = variable;
      const isUnpadded = type.kind === "array" || (type.kind === "record" && !losesFields(type));
      if (isUnpadded) unit.looseConstants.add(variable);
    }
  }

  /** The globals of a `cbuffer` come before a function that is defined inside it. */
  declareAround({ where }: Func): void {
    const next = this.#pending.at(-1);
    if (
      next && next.name !== LOOSE_CONSTANTS && next.members[0].variable.where.start < where.start
    ) {
      this.#handleOf(next);
    }
  }

  define(buffer: ConstantBuffer): void {
    if (buffer.members.length === 0) return;
    this.#pending.pop();
    this.unit.binders.push(this.#binder(buffer, this.#handleOf(buffer)));
  }

  /** Keeps passes from removing the handles, which only metadata ties to the members. */
  keep(): void {
    if (this.#handles.size === 0) return;
    const { unit } = this;
    const used = addAppendingArray(unit, "llvm.compiler.used", unit.context.ptr, [
      ...this.#handles.values(),
    ]);
    used.section = "llvm.metadata";
  }

  #handleOf(buffer: ConstantBuffer): GlobalVariable {
    const known = this.#handles.get(buffer);
    if (known) return known;
    const { unit } = this;
    const { module, context, types } = unit;
    const { name, members } = buffer;
    const parent = name === LOOSE_CONSTANTS ? undefined : members[0].variable.parent;
    const plain = qualifiedName({ name: `__cblayout_${name}`, parent });
    const count = this.#counts.get(plain) ?? 0;
    this.#counts.set(plain, count + 1);
    const layout = types.padded(
      count ? `${plain}_${count}` : plain,
      members.map(({ variable: { type }, offset }) => ({ type, offset })),
    );
    const type = context.target("dx.CBuffer", [layout.type], []);
    const handle = module.add(new GlobalVariable(`${name}.cb`, type));
    handle.setLinkage("internal");
    handle.initializer = poison(type);
    const globals = [handle, ...members.map(({ variable }) => unit.globalFor(variable))];
    module.ensureNamedMetadata("hlsl.cbs").push(metadataTuple(context, globals.map(valueMetadata)));
    this.#handles.set(buffer, handle);
    return handle;
  }

  #binder(
    { name, register: { slot, space, order, isTBuffer } }: ConstantBuffer,
    handle: GlobalVariable,
  ): IrFunction {
    const { unit } = this;
    const fn = unit.addInitializer(`_init_buffer_${handle.name}`);
    fn.attributes = { ...NO_ATTRIBUTES, function: attributeSet("alwaysinline") };
    const entry = Object.assign(new BasicBlock(unit.context), { name: "entry" });
    const build = new Builder(fn.insertBlock(entry));
    const numbers = [...slot === undefined ? [order, space] : [space, slot], 1, 0];
    const text = unit.string(name, `${name}.str`, isTBuffer ? ["tbuffer"] : undefined);
    const args = [...numbers.map((number) => build.i32(number)), text];
    const intrinsic = `llvm.dx.resource.handlefrom${slot === undefined ? "implicit" : ""}binding`;
    build.store(build.intrinsic(intrinsic, handle.valueType, args, `${handle.name}_h`), handle, 4);
    build.return();
    return fn;
  }
}
