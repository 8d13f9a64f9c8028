import type { Bytes } from "../../support/bytes.ts";
import { NotImplemented } from "../../support/errors.ts";
import type { MetadataNode } from "../ir/metadata.ts";
import type { Module } from "../ir/module.ts";
import { Numbering } from "../text/print/numbering.ts";
import { Complaint } from "./complaint.ts";

/** More would only repeat the cause. */
const MAX_COMPLAINTS = 200;

/** What one run of the verifier has found, and what it need not look at again. */
export class Findings {
  /** Whether any complaint is about more than debug info. */
  isBroken = false;
  readonly #complaints: Complaint[] = [];
  readonly #seen = new Map<string, Set<unknown>>();
  readonly #results = new Map<unknown, Map<MetadataNode, unknown>>();

  /** @param mergesDebugTypes Whether debug types with one identifier are one. Undefined: unknown. */
  constructor(readonly module: Module, readonly mergesDebugTypes?: boolean) {}

  /** Applies a rule and keeps its complaint. Says whether it held. */
  check<Subject extends object>(
    rule: (subject: Subject, findings: Findings) => void,
    subject: Subject,
  ): boolean {
    if (this.isBroken && this.#complaints.length === MAX_COMPLAINTS) return false;
    try {
      rule(subject, this);
      return true;
    } catch (error) {
      if (!(error instanceof Complaint)) throw this.#located(error, subject);
      this.isBroken ||= !error.isDebug;
      if (this.#complaints.length < MAX_COMPLAINTS) this.#complaints.push(error);
      return false;
    }
  }

  /** Whether something that many places share is met in this role for the first time. */
  isNew(role: string, subject: unknown): boolean {
    let seen = this.#seen.get(role);
    if (!seen) this.#seen.set(role, seen = new Set());
    return seen.size < seen.add(subject).size;
  }

  hasMet(role: string, subject: unknown): boolean {
    return this.#seen.get(role)?.has(subject) ?? false;
  }

  /** What is worked out about a shared node, on the first time that it is asked for. */
  remembered<Result>(work: (node: MetadataNode) => Result, node: MetadataNode): Result {
    let results = this.#results.get(work);
    if (!results) this.#results.set(work, results = new Map());
    if (!results.has(node)) results.set(node, work(node));
    return results.get(node) as Result;
  }

  /** Everything that has been met in a role. */
  met(role: string): Iterable<unknown> {
    return this.#seen.get(role) ?? [];
  }

  /** The complaints as LLVM prints them. */
  get text(): Bytes {
    if (this.#complaints.length === 0) return "";
    const numbering = new Numbering(this.module);
    return this.#complaints.map((complaint) => complaint.text(numbering)).join("");
  }

  #located(error: unknown, subject: object): unknown {
    const offset = "sourceOffset" in subject ? subject.sourceOffset as number : -1;
    if (!(error instanceof NotImplemented) || error.place || offset < 0) return error;
    return new NotImplemented(error.what, this.module.source?.place(offset));
  }
}
