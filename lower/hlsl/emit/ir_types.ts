// The IR type of each HLSL type: in a register, in memory, and in a constant buffer.

import { RESOURCE_KINDS } from "../../dxil/resources/handle_type.ts";
import type { Context } from "../../ir/context.ts";
import { alignTo, type DataLayout } from "../../ir/target/data_layout.ts";
import type { StructType, Type as IrType } from "../../ir/types.ts";
import {
  alignOf,
  constantSizeOf,
  recordLayout,
  ROW_BYTES,
  type Storage,
  storedVectors,
} from "../typed/layout.ts";
import {
  elementOf,
  holdsResources,
  innermostElement,
  laneCount,
  perRecord,
} from "../typed/shapes.ts";
import type { Space } from "../typed/tree.ts";
import { qualifiedName } from "../typed/type_text.ts";
import {
  arrayOf,
  BOOL,
  type RecordType,
  type Resource,
  type ScalarType,
  type Type,
  vectorOf,
} from "../typed/types.ts";
import { constantMembers, losesFields, packedLayout, storedBase } from "./struct_layouts.ts";

export const ADDRESS_SPACES: Readonly<Record<Space, number>> = {
  private: 0,
  device: 0,
  constant: 2,
  groupshared: 3,
};

/** The alignment that Clang states for an object. To it a struct is packed, but for its members of resource classes. */
export function statedAlign(type: Type): number {
  const inner = innermostElement(type);
  return inner.kind === "record" && !holdsResourceClass(inner) ? 1 : alignOf(inner);
}

const holdsResourceClass: (type: RecordType) => boolean = perRecord(({ resource, fields }) =>
  resource !== undefined ||
  fields.map(({ type }) => innermostElement(type)).some((type) =>
    type.kind === "record" && holdsResourceClass(type)
  )
);

/** A constant buffer's struct, with the index in it of each member. */
export interface PaddedStruct {
  readonly type: StructType;
  readonly indices: readonly (number | undefined)[];
}

export class IrTypes {
  readonly #records = new Map<RecordType, StructType>();
  readonly #paddedRecords = new Map<RecordType, PaddedStruct>();

  /** @param followsClang See {@link EmitOptions}. */
  constructor(
    private readonly context: Context,
    private readonly layout: DataLayout,
    private readonly followsClang: boolean,
  ) {}

  /** How a struct's fields are stored, other than in a constant buffer. */
  layoutOf(type: RecordType): Storage {
    return this.#isPacked(type) ? packedLayout(type) : recordLayout(type);
  }

  #isPacked(type: RecordType): boolean {
    return this.followsClang && !type.isInBuffer && !holdsResources(type);
  }

  sizeOf(type: Type): number {
    return this.layout.allocSize(this.memory(type));
  }

  /** A unit of bit-fields may have an odd size, which only an array of bytes can keep. */
  unit(type: Type): IrType {
    const bytes = type.kind === "scalar" ? type.bits / 8 : 1;
    return bytes & (bytes - 1) ? this.context.array(this.context.i8, bytes) : this.memory(type);
  }

  #scalar({ class: kind, bits }: ScalarType): IrType {
    const { context } = this;
    return kind !== "float"
      ? context.integer(bits)
      : bits === 16
      ? context.half
      : bits === 32
      ? context.float
      : context.double;
  }

  /** All of a numeric value's lanes as one. A bool is `i1` only in a register. */
  lanes(type: Type, isInRegister = false): IrType {
    const element = elementOf(type);
    if (!element) return this.memory(type);
    const scalar = isInRegister && element === BOOL ? this.context.i1 : this.#scalar(element);
    return type.kind === "vector" || type.kind === "matrix"
      ? this.context.vector(scalar, laneCount(type))
      : scalar;
  }

  value(type: Type): IrType {
    return this.lanes(type, true);
  }

  memory(type: Type): IrType {
    const { context } = this;
    switch (type.kind) {
      case "scalar":
      case "vector":
      case "enum":
        return this.lanes(type);
      case "matrix":
        return this.memory(asVectors(type));
      case "array":
        return context.array(this.memory(type.element), Math.max(type.length, 0));
      case "record":
        return this.#record(type);
      case "handle":
        return this.#handle(type.resource);
      case "string":
        return context.ptr;
      default:
        return context.void;
    }
  }

  #record(type: RecordType): StructType {
    const known = this.#records.get(type);
    if (known) return known;
    const { context, layout } = this;
    const struct = context.createStruct(`${type.keyword}.${structName(type)}`, []);
    this.#records.set(type, struct);
    const fields = struct.fields = this.layoutOf(type).units.map((unit) => this.unit(unit));
    struct.packed = this.#isPacked(type) &&
      layout.allocSize(context.struct(fields)) > layout.allocSize(context.struct(fields, true));
    return struct;
  }

  #handle(
    { class: resourceClass, kind, element, isRasterizerOrdered, isComparison, sampleCount = 0 }:
      Resource,
  ): IrType {
    const { context } = this;
    if (kind === "Sampler") {
      return context.target("dx.Sampler", [], [
        Number(Boolean(isComparison) && !this.followsClang),
      ]);
    }
    if (kind === "CBuffer") return context.target("dx.CBuffer", [this.constant(element!)], []);
    const access = [
      Number(resourceClass === "UAV"),
      kind.includes("MS") ? sampleCount : Number(Boolean(isRasterizerOrdered)),
    ];
    const contained = [element ? this.memory(element) : context.i8];
    if (kind === "RawBuffer" || kind === "StructuredBuffer") {
      return context.target("dx.RawBuffer", contained, access);
    }
    const typed = [...access, Number(elementOf(element!)!.class === "signed")];
    if (kind === "TypedBuffer") return context.target("dx.TypedBuffer", contained, typed);
    return context.target(kind.includes("MS") ? "dx.MSTexture" : "dx.Texture", contained, [
      ...typed,
      RESOURCE_KINDS.indexOf(kind),
    ]);
  }

  /** In a constant buffer, with its padding spelled out. */
  constant(type: Type): IrType {
    if (type.kind === "record") return this.paddedRecord(type).type;
    if (type.kind === "matrix") return this.constant(asVectors(type));
    if (type.kind !== "array") return this.memory(type);
    const [element, padded] = [this.constant(type.element), this.paddedElement(type.element)];
    if (padded === element || type.length === 1) return this.context.array(element, type.length);
    return this.context.struct([this.context.array(padded, type.length - 1), element], true);
  }

  /** An element of an array in a constant buffer, filled up to whole rows. */
  paddedElement(type: Type): IrType {
    const size = constantSizeOf(type);
    const gap = alignTo(size, ROW_BYTES) - size;
    return gap === 0
      ? this.constant(type)
      : this.context.struct([this.constant(type), this.#padding(gap)], true);
  }

  paddedRecord(type: RecordType): PaddedStruct {
    const known = this.#paddedRecords.get(type);
    if (known) return known;
    const members = constantMembers(type);
    const name = (losesFields(type) ? "__cblayout_" : "") + structName(type);
    const { type: struct, indices } = this.padded(name, members);
    // A base's members stand in its place, and it is reached at the struct's own address.
    const own = indices.slice(members.length - recordLayout(type).units.length);
    const padded = { type: struct, indices: storedBase(type) ? own.with(0, 0) : own };
    this.#paddedRecords.set(type, padded);
    return padded;
  }

  /** A member without an offset is left out. */
  padded(
    name: string,
    members: readonly { type: Type; offset: number | undefined }[],
  ): PaddedStruct {
    const fields: IrType[] = [];
    let end = 0;
    const indices = members.map(({ type, offset }) => {
      if (offset === undefined) return undefined;
      if (offset > end) fields.push(this.#padding(offset - end));
      end = offset + constantSizeOf(type);
      return fields.push(this.constant(type)) - 1;
    });
    return { type: this.context.createStruct(name, fields, true), indices };
  }

  #padding(bytes: number): IrType {
    return this.context.target("dx.Padding", [], [bytes]);
  }
}

/** The array of columns, or of rows, that a matrix is in memory. */
export function asVectors(type: Type & { kind: "matrix" }): Type & { kind: "array" } {
  const [count, length] = storedVectors(type);
  return arrayOf(vectorOf(type.element, length), count);
}

/** Clang leaves out a texture's default template argument. */
function structName({ name, parent }: RecordType): string {
  if (name.startsWith("(")) return "anon";
  return qualifiedName({ name, parent }).replace(/(?<=^hlsl::\w+<)vector<float, 4>(?=>::)/, "");
}
