import type { Builder } from "../../../edit/builder.ts";
import type { Call } from "../../../ir/instructions.ts";
import type { Value } from "../../../ir/value.ts";
import type { PassContext } from "../../../manager/pass.ts";

/**
 * Builds, before a call, the value that replaces it. Undefined leaves the call to op lowering. For
 * a call with no result, any value says that it may go.
 */
export type Expansion = (build: Builder, call: Call, context: PassContext) => Value | undefined;

/** Expansions by the name of their intrinsic. */
export type Expansions = Readonly<Record<string, Expansion>>;
