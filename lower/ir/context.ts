// Everything that is interned lives here and not in module state, so that tests which share a
// process share nothing else, and all of it is freed with the module.

import type { Bytes } from "../../support/bytes.ts";
import { NEWEST_RELEASE, type ReleaseName } from "../releases/names.ts";
import type { Constant } from "./constants.ts";
import type { Metadata, ValueMetadata } from "./metadata.ts";
import type { FloatFormat } from "./arithmetic/floats.ts";
import type {
  ArrayType,
  FloatType,
  FunctionType,
  IntegerType,
  PointerType,
  SimpleType,
  StructType,
  TargetType,
  Type,
  VectorType,
} from "./types.ts";
import type { Value } from "./value.ts";

const FLOAT_BITS: Readonly<Record<FloatFormat, number>> = {
  half: 16,
  bfloat: 16,
  float: 32,
  double: 64,
  x86_fp80: 80,
  fp128: 128,
  ppc_fp128: 128,
};

/** The owner of one module's types, constants and metadata. */
export class Context {
  #lastId = 0;
  #structSuffix = 0;
  readonly #types = new Map<string | number, Type>();
  readonly #namedStructs = new Map<Bytes, StructType>();

  /** Whose intrinsic names and attributes apply. The parser sets it from its `release` option. */
  release: ReleaseName = NEWEST_RELEASE;
  /** Whether the user or a checkout named that release, which is then imitated more closely. */
  isReleaseChosen = false;
  /** Whether functions made from now on leave their values unnamed, which is quicker. */
  discardsLocalNames = false;
  /** Constants by type id, then by a key that `constants.ts` makes. */
  readonly constants: Map<string | number | bigint, Constant>[] = [];
  /** Uniqued metadata, by a key that `metadata.ts` makes. */
  readonly metadata: Map<string, Metadata> = new Map();
  /** The metadata that mentions each value, which must follow it when it is replaced. */
  readonly valueMetadata: Map<Value, ValueMetadata[]> = new Map();
  /** Attachment kinds in order of first use, which is the order that custom ones print in. */
  readonly attachmentKinds: Set<Bytes> = new Set();
  /** What `typeText` has spelled, and the numbers that unnamed structs go by. */
  readonly typeTexts: Map<Type, Bytes> = new Map();
  /** The `T` of each cast to `T*` and of each `T* undef` in metadata, if the parser kept them. */
  readonly writtenPointees: Map<Value, Type> = new Map();
  /** Until there is one, the printer need not search for those in use. */
  hasIdentifiedStructs = false;

  readonly void: SimpleType = this.simple("void");
  readonly label: SimpleType = this.simple("label");
  readonly i1: IntegerType = this.integer(1);
  readonly i8: IntegerType = this.integer(8);
  readonly i16: IntegerType = this.integer(16);
  readonly i32: IntegerType = this.integer(32);
  readonly i64: IntegerType = this.integer(64);
  readonly half: FloatType = this.floatingPoint("half");
  readonly float: FloatType = this.floatingPoint("float");
  readonly double: FloatType = this.floatingPoint("double");
  readonly ptr: PointerType = this.pointer(0);

  /** A number that no other type, constant or metadata of this context has. */
  nextId(): number {
    return ++this.#lastId;
  }

  simple(kind: SimpleType["kind"]): SimpleType {
    return this.#find<SimpleType>(kind) ?? this.#add<SimpleType>(kind, { kind });
  }

  integer(bits: number): IntegerType {
    return this.#find<IntegerType>(bits) ?? this.#add<IntegerType>(bits, { kind: "integer", bits });
  }

  byte(bits: number): IntegerType {
    const key = `b${bits}`;
    return this.#find<IntegerType>(key) ??
      this.#add<IntegerType>(key, { kind: "integer", bits, isByte: true });
  }

  floatingPoint(format: FloatFormat): FloatType {
    return this.#find<FloatType>(format) ??
      this.#add<FloatType>(format, { kind: "float", format, bits: FLOAT_BITS[format] });
  }

  pointer(addressSpace = 0): PointerType {
    const key = -1 - addressSpace;
    return this.#find<PointerType>(key) ??
      this.#add<PointerType>(key, { kind: "pointer", addressSpace });
  }

  vector(element: Type, length: number, scalable = false): VectorType {
    const key = `${scalable ? "nxv" : "v"}${length},${element.id}`;
    return this.#find<VectorType>(key) ??
      this.#add<VectorType>(key, { kind: "vector", element, length, scalable });
  }

  array(element: Type, length: number): ArrayType {
    const key = `[${length},${element.id}`;
    return this.#find<ArrayType>(key) ??
      this.#add<ArrayType>(key, { kind: "array", element, length });
  }

  /** A literal struct. */
  struct(fields: readonly Type[], packed = false): StructType {
    const key = (packed ? "<" : "{") + idsOf(fields);
    return this.#find<StructType>(key) ??
      this.#add<StructType>(key, {
        kind: "struct",
        name: undefined,
        fields,
        packed,
        opaque: false,
      });
  }

  function(result: Type, params: readonly Type[], variadic = false): FunctionType {
    const key = `${variadic ? "." : "("}${result.id},${idsOf(params)}`;
    return this.#find<FunctionType>(key) ??
      this.#add<FunctionType>(key, { kind: "function", result, params, variadic });
  }

  target(name: Bytes, types: readonly Type[], integers: readonly number[]): TargetType {
    const key = `"${idsOf(types)};${integers.join()};${name}`;
    return this.#find<TargetType>(key) ??
      this.#add<TargetType>(key, { kind: "target", name, types, integers });
  }

  /** A new identified struct, opaque without `fields`. A taken name gains `.0`, `.1`, …. */
  createStruct(wanted: Bytes, fields?: readonly Type[], packed = false): StructType {
    let name = wanted;
    while (this.#namedStructs.has(name)) name = `${wanted}.${this.#structSuffix++}`;
    const type = this.#make<StructType>({
      kind: "struct",
      name,
      fields: fields ?? [],
      packed,
      opaque: fields === undefined,
    });
    if (name !== "") this.#namedStructs.set(name, type);
    this.hasIdentifiedStructs = true;
    return type;
  }

  namedStruct(name: Bytes): StructType | undefined {
    return this.#namedStructs.get(name);
  }

  #find<Kind extends Type>(key: string | number): Kind | undefined {
    return this.#types.get(key) as Kind | undefined;
  }

  #add<Kind extends Type>(key: string | number, fields: Omit<Kind, "context" | "id">): Kind {
    const type = this.#make<Kind>(fields);
    this.#types.set(key, type);
    return type;
  }

  #make<Kind extends Type>(fields: Omit<Kind, "context" | "id">): Kind {
    return { context: this, id: this.nextId(), ...fields } as Type as Kind;
  }
}

/** A key for a sequence of interned things. */
export function idsOf(items: readonly ({ readonly id: number } | undefined)[]): string {
  let key = "";
  for (let index = 0; index < items.length; index++) key += `${items[index]?.id ?? 0},`;
  return key;
}
