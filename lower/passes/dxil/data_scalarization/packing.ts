// Dropping the padding between a variable's vectors moves its elements, so every address into it
// must move too. That takes knowing, for each address, where within a vector it points. If any use
// hides that (a phi, a call, a variable number of bytes), the variable keeps its padding.

import {
  accessedType,
  type Address,
  addressOf,
  offsetOf,
  type Place,
  placeOf,
  usesOfPointer,
} from "../../../analysis/address.ts";
import { isLifetimeMarker } from "../../../analysis/lifetimes.ts";
import { ConstantInt, constantInt } from "../../../ir/constants.ts";
import { isMemoryAccess, type MemoryAccess } from "../../../ir/instructions.ts";
import { isDead } from "../../../edit/dead_code.ts";
import { alignmentAt, type DataLayout } from "../../../ir/target/data_layout.ts";
import { innermost, type Type, type VectorType } from "../../../ir/types.ts";
import type { Use, Value } from "../../../ir/value.ts";
import { withArrays } from "./array_types.ts";

/** One `getelementptr` without its pointer. */
export type Move = Pick<Address, "sourceType" | "indices">;

/** A byte within a vector or its padding, or some lane that only the running program knows. */
type Position = number | "lane";

/** What each address into the variable becomes. Undefined if it must keep its padding. */
export function packedMoves(
  variable: Value,
  vector: VectorType,
  layout: DataLayout,
): Map<Value, Move[]> | undefined {
  const { addresses, uses } = usesOfPointer(variable);
  const packer = new Packer(vector, layout);
  const positions = new Map<Value, Position>([[variable, 0]]);
  const moves = new Map<Value, Move[]>();
  for (const value of addresses) {
    const address = addressOf(value)!;
    const result = packer.follow(address, positions.get(address.pointer)!);
    if (!result) return undefined;
    positions.set(value, result.position);
    moves.set(value, result.moves);
  }
  return uses.every((use) => packer.allows(use, positions.get(use.value)!)) ? moves : undefined;
}

/** Once the variable is packed, an access may claim only the alignment that its move keeps. */
export function lowerAlignments(variable: Value, vector: VectorType, layout: DataLayout): void {
  const padded = layout.allocSize(vector);
  const gap = padded - layout.allocSize(vector.element) * vector.length;
  const places = new Map<Value, Place>();
  for (const { user, value } of usesOfPointer(variable).uses) {
    // No program can tell what a dead load claims, so that one stays as LLVM has it.
    if (!isMemoryAccess(user) || isDead(user)) continue;
    const { base, offset } = placeOf(value, layout, places);
    const distances = base === variable ? [offset.constant, ...offset.strides.values()] : [padded];
    for (const bytes of distances) {
      user.align = alignmentAt(user.align, Math.floor(bytes / padded) * gap);
    }
  }
}

class Packer {
  readonly #laneSize: number;
  readonly #tightSize: number;
  readonly #paddedSize: number;

  constructor(private readonly vector: VectorType, private readonly layout: DataLayout) {
    this.#laneSize = layout.allocSize(vector.element);
    this.#tightSize = this.#laneSize * vector.length;
    this.#paddedSize = layout.allocSize(vector);
  }

  /** Whether a use touches the lanes of one vector only. */
  allows(use: Use, position: Position): boolean {
    const type = accessedType(use);
    if (!type) return isLifetimeMarker(use.user);
    // An access that breaks the alignment which it claims has no meaning to keep.
    const { align } = use.user as MemoryAccess;
    if (position !== "lane" && align <= this.#paddedSize && position % align !== 0) return true;
    const room = position === "lane" ? this.#laneSize : this.#tightSize - position;
    return this.layout.storeSize(type) <= room;
  }

  follow(address: Address, from: Position): { position: Position; moves: Move[] } | undefined {
    const position = this.#positionByTypes(address, from);
    if (position !== undefined) {
      const sourceType = withArrays(address.sourceType, this.vector.length);
      return { position, moves: [{ sourceType, indices: address.indices }] };
    }
    const { constant, strides } = offsetOf(address, this.layout);
    const padded = this.#paddedSize;
    if ([...strides.values()].some((stride) => stride % padded !== 0)) return undefined;
    if (from === "lane" && constant % padded !== 0) return undefined;

    const end = (from === "lane" ? 0 : from) + constant;
    const vectors = Math.floor(end / padded);
    const moves = vectors === 0 && strides.size === 0
      ? [address]
      : this.#movesBy(constant - vectors * (padded - this.#tightSize), strides);
    return { position: from === "lane" ? from : end - vectors * padded, moves };
  }

  /** Where an address ends that indexes the variable's own vectors and stays within their lanes. */
  #positionByTypes({ sourceType, indices }: Address, from: Position): Position | undefined {
    if (innermost(sourceType) !== this.vector) return undefined;
    const lane = indices[depthOf(sourceType) + 1];
    if (!lane) return from;
    if (from !== 0) return undefined;
    if (!(lane instanceof ConstantInt)) return "lane";
    return lane.value < this.vector.length ? Number(lane.value) * this.#laneSize : undefined;
  }

  #movesBy(bytes: number, strides: ReadonlyMap<Value, number>): Move[] {
    const { context, element, length } = this.vector;
    const moves: Move[] = [...strides].map(([index, stride]) => ({
      sourceType: context.array(element, length * stride / this.#paddedSize),
      indices: [index],
    }));
    if (bytes === 0) return moves;
    return [...moves, { sourceType: context.i8, indices: [constantInt(context.i32, bytes)] }];
  }
}

function depthOf(type: Type): number {
  return type.kind === "array" ? 1 + depthOf(type.element) : 0;
}
