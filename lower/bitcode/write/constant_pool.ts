// The numbered constants of a module or of one function. A constant is numbered after its parts,
// and once for each type at which it is used, since a pointer may be needed as several.

import { sourceTypeOf } from "../../analysis/pointee.ts";
import {
  type Constant,
  ConstantAggregate,
  type ConstantExpression,
  ConstantFloat,
  ConstantInt,
  isZero,
  Undef,
} from "../../ir/constants.ts";
import { Flag } from "../../ir/flags.ts";
import type { GlobalValue } from "../../ir/globals.ts";
import type { BinaryOpcode, CastOpcode } from "../../ir/opcodes.ts";
import type { Type } from "../../ir/types.ts";
import { type Bitstream, type Field, signedField } from "./bitstream.ts";
import { BINARY_CODES, BLOCKS, CAST_CODES, ConstantCode } from "../codes.ts";
import { arithmeticFlags } from "./flags.ts";
import { Inexpressible } from "./inexpressible.ts";
import type { TypeId } from "./type_table.ts";
import { isPointer, type Typing } from "./typing.ts";

type Encoded = readonly [code: number, fields: readonly Field[]];

const PACKED_WIDTHS = [8, 16, 32, 64];

export class ConstantPool {
  /** The number of the next value. */
  end: number;
  /** A constant at another type than its own is under a key made of both. */
  readonly #numbers = new Map<Constant | string, number>();
  readonly #entries: { type: TypeId; encoded: Encoded }[] = [];

  /** @param outer The module's pool, for that of a function. */
  constructor(
    private readonly typing: Typing,
    start: number,
    private readonly outer?: ConstantPool,
  ) {
    this.end = start;
  }

  /** Numbers a global. All globals come before all other constants. */
  declare(global: GlobalValue): void {
    this.#numbers.set(global, this.end++);
  }

  /** The number of a constant, at its own type unless another is demanded. */
  numberOf(constant: Constant, demanded?: TypeId): number {
    const isRetyped = demanded !== undefined && demanded !== this.typing.of(constant);
    const key = isRetyped ? `${constant.id} ${demanded}` : constant;
    const known = this.#numbers.get(key) ?? (this.outer && this.outer.#numbers.get(key));
    if (known !== undefined) return known;
    const type = demanded ?? this.typing.of(constant);
    const hasEveryType = isZero(constant) || constant instanceof Undef;
    const encoded = isRetyped && isPointer(constant.type) && !hasEveryType
      ? this.#cast("bitcast", constant)
      : this.#encode(constant, type);
    this.#entries.push({ type, encoded });
    this.#numbers.set(key, this.end);
    return this.end++;
  }

  write(stream: Bitstream): void {
    if (this.#entries.length === 0) return;
    stream.block(BLOCKS.constants, () => {
      let current: TypeId | undefined;
      for (const { type, encoded: [code, fields] } of this.#entries) {
        if (type !== current) stream.record(ConstantCode.setType, [current = type]);
        stream.record(code, fields);
      }
    });
  }

  #encode(constant: Constant, type: TypeId): Encoded {
    if (isZero(constant)) return [ConstantCode.zero, []];
    if (constant instanceof Undef) return [ConstantCode.undef, []];
    if (constant instanceof ConstantInt) return encodeInteger(constant);
    if (constant instanceof ConstantFloat) return [ConstantCode.float, floatFields(constant)];
    if (constant instanceof ConstantAggregate) return this.#aggregate(constant, type);
    return this.#expression(constant as ConstantExpression);
  }

  #aggregate({ type: own, elements }: ConstantAggregate, type: TypeId): Encoded {
    if ((own.kind === "array" || own.kind === "vector") && isPackable(own.element)) {
      const bits = elements.map(scalarBitsOf);
      if (bits.every((element) => element !== undefined)) return [ConstantCode.data, bits];
    }
    const { table } = this.typing;
    return [
      ConstantCode.aggregate,
      elements.map((element, index) => this.numberOf(element, table.member(type, index))),
    ];
  }

  #expression(expression: ConstantExpression): Encoded {
    const { opcode, flags = 0 } = expression.form;
    if (opcode === "getelementptr") return this.#address(expression);
    const operands = expression.operands as Constant[];
    if (opcode in CAST_CODES) return this.#cast(opcode as CastOpcode, operands[0]);
    if (!(opcode in BINARY_CODES)) throw new Inexpressible(`a constant ${opcode}`);
    const fields = [BINARY_CODES[opcode as BinaryOpcode], ...operands.map((o) => this.numberOf(o))];
    return [ConstantCode.binary, flags ? [...fields, arithmeticFlags(flags)] : fields];
  }

  #cast(opcode: CastOpcode, operand: Constant): Encoded {
    return [ConstantCode.cast, [
      CAST_CODES[opcode],
      this.typing.of(operand),
      this.numberOf(operand),
    ]];
  }

  #address(address: ConstantExpression): Encoded {
    const { typing } = this;
    const operands = address.slots.flatMap((use) => {
      const type = use.index === 0 ? typing.demandedAt(use) : typing.of(use.value);
      return [type, this.numberOf(use.value as Constant, type)];
    });
    const isInBounds = (address.form.flags ?? 0) & Flag.inbounds;
    return [
      isInBounds ? ConstantCode.inBoundsAddress : ConstantCode.address,
      [typing.table.plain(sourceTypeOf(address)!), ...operands],
    ];
  }
}

/** Whether an array of this type may be written as bare numbers. */
function isPackable(element: Type): boolean {
  if (element.kind === "integer") return PACKED_WIDTHS.includes(element.bits);
  return element.kind === "float" && (element.format === "float" || element.format === "double");
}

function scalarBitsOf(constant: Constant): bigint | undefined {
  if (constant instanceof ConstantInt) return constant.value;
  return constant instanceof ConstantFloat ? constant.bits : undefined;
}

function encodeInteger({ type, value, signed }: ConstantInt): Encoded {
  if (type.bits <= 64) return [ConstantCode.integer, [signedField(signed)]];
  const digits = value.toString(16);
  const words: bigint[] = [];
  for (let end = digits.length; end > 0; end -= 16) {
    const word = BigInt(`0x${digits.slice(Math.max(0, end - 16), end)}`);
    words.push(signedField(BigInt.asIntN(64, word)));
  }
  return [ConstantCode.wideInteger, words];
}

function floatFields({ type, bits }: ConstantFloat): Field[] {
  if (type.bits <= 64) return [bits];
  return type.format === "x86_fp80"
    ? [bits >> 16n, bits & 0xFFFFn]
    : [BigInt.asUintN(64, bits), bits >> 64n];
}
