import type { Release } from "../../../releases/releases.ts";
import type { HandleType } from "../../../dxil/resources/handle_type.ts";
import type { Builder } from "../../../edit/builder.ts";
import type { Type } from "../../../ir/types.ts";
import type { Value } from "../../../ir/value.ts";
import type { Term } from "./offsets.ts";

/** A place in one resource, and the means to build an access to it. */
export interface AccessSite {
  readonly build: Builder;
  readonly release: Release;
  readonly handle: Value;
  readonly resource: HandleType;
  /** Counts elements, or bytes where there are none. In a texture, it is the coordinates. */
  readonly index: Value;
  /** The offset from there, the last step first. */
  readonly terms: readonly Term[];
}

/** How one kind of resource moves scalars and vectors. Both may throw `Refusal`. */
export interface Transfers {
  load(site: AccessSite, type: Type, name: string): Value;
  store(site: AccessSite, value: Value): void;
}
