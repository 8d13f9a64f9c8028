import type { Builder } from "../../../edit/builder.ts";
import type { Call } from "../../../ir/instructions.ts";
import type { OpBuilder } from "./op_builder.ts";

/** Replaces one call of an intrinsic, building before it. Throws `Refusal`. */
export type Lowering = (build: Builder, call: Call, ops: OpBuilder) => void;

/** Lowerings by the name of their intrinsic. */
export type Lowerings = Readonly<Record<string, Lowering>>;
