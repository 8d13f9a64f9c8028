import type { Module } from "../ir/module.ts";
import type { Value } from "../ir/value.ts";
import type { Findings } from "./findings.ts";
import type { Properties, ResourceRecord } from "./metadata/resource_records.ts";
import type { Shader } from "./metadata/shader.ts";

/** What a handle stands for. */
export interface HandleInfo {
  readonly properties: Properties;
  /** Absent for a resource that comes from a descriptor heap. */
  readonly record?: ResourceRecord;
}

/** What every group of rules is handed. */
export interface Validation {
  readonly module: Module;
  readonly shader: Shader;
  readonly findings: Findings;
  /** The handles whose resource is known. */
  readonly handles: ReadonlyMap<Value, HandleInfo>;
}
