import type { Bytes } from "../../../support/bytes.ts";
import { LimitExceeded, NotImplemented } from "../../../support/errors.ts";
import { BUILTIN_MESSAGES } from "./builtin_messages.ts";
import { DECLARATION_MESSAGES } from "./declaration_messages.ts";
import { EXPRESSION_MESSAGES } from "./expression_messages.ts";
import { type Location, SourceMap } from "./location.ts";
import { type Message, warning } from "./message.ts";
import { RESOURCE_MESSAGES } from "./resource_messages.ts";
import { SHADER_MESSAGES } from "./shader_messages.ts";
import { SYNTAX_MESSAGES } from "./syntax_messages.ts";
import { WARNING_MESSAGES } from "./warning_messages.ts";

const MESSAGES = {
  ...SYNTAX_MESSAGES,
  ...DECLARATION_MESSAGES,
  ...EXPRESSION_MESSAGES,
  ...SHADER_MESSAGES,
  ...WARNING_MESSAGES,
  ...RESOURCE_MESSAGES,
  ...BUILTIN_MESSAGES,
};

/** Groups that hold further warnings, which are off until the group is named and which lowlit lacks. */
const PARTLY_KNOWN = new Set(["parentheses", "tautological-compare"]);
const KNOWN_FLAGS = new Set(Object.values(MESSAGES).flatMap(({ flags }) => flags)).difference(
  PARTLY_KNOWN,
);

export type MessageId = keyof typeof MESSAGES;
export type MessageArgument = string | number | bigint;

/** A mistake in the source, or a remark on one. A note belongs to the diagnostic before it. */
export interface HlslDiagnostic {
  readonly id: MessageId;
  readonly severity: Message["severity"];
  readonly text: Bytes;
  readonly where: Location;
  /** The `-W` flag that controls it. */
  readonly flag?: string;
}

/** Thrown to give up on a statement or declaration whose mistake has been reported. */
export const ABANDONED = Symbol("abandoned");

/** Collects the diagnostics of one translation unit. */
export class Reporter {
  readonly sources: SourceMap = new SourceMap();
  readonly diagnostics: HlslDiagnostic[] = [];
  /** The first thing met that can be checked but not compiled. */
  uncompilable?: NotImplemented;
  /** The first thing met that can be compiled, but of which Clang may complain. */
  unjudged?: NotImplemented;
  readonly #silenced = new Set<string>();
  #dropsNotes = false;

  /**
   * @param warningFlags What follows each `-W`, in order.
   * @param followsClang Whether the verdict must be Clang's, where DXC would take more.
   */
  constructor(
    private readonly warningFlags: readonly string[] = [],
    private readonly followsClang = false,
  ) {
    for (const flag of warningFlags) {
      const name = flag.replace(/^error(=|$)/, "");
      if (name !== "" && !name.startsWith("no-") && !KNOWN_FLAGS.has(name)) {
        throw new NotImplemented(`the warnings of -W${name}`);
      }
    }
  }

  get hasErrors(): boolean {
    return this.diagnostics.some(({ severity }) => severity === "error");
  }

  report(id: MessageId, where: Location, ...args: MessageArgument[]): void {
    const message: Message = MESSAGES[id];
    const text = message.text.replace(/%(\d)/g, (_, index) => argumentAt(args, Number(index)));
    const severity = this.#silenced.has(`${where.start} ${text}`)
      ? undefined
      : this.#severityOf(message, where);
    if (message.severity !== "note") this.#dropsNotes = severity === undefined;
    if (severity === undefined || this.#dropsNotes) return;
    this.diagnostics.push({ id, severity, text, where, flag: message.flags[0] });
  }

  /** What has been said from this diagnostic on is not said again, as when a template is instantiated. */
  silenceRepeats(first: number): void {
    for (const { severity, where, text } of this.diagnostics.slice(first)) {
      if (severity !== "note" && where.start >= 0) this.#silenced.add(`${where.start} ${text}`);
    }
  }

  /** Reports, and leaves for the nearest {@link recover}. */
  fail(id: MessageId, where: Location, ...args: MessageArgument[]): never {
    this.report(id, where, ...args);
    throw ABANDONED;
  }

  /** Gives undefined if `work` failed. */
  recover<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (thrown) {
      if (thrown !== ABANDONED) throw thrown;
    }
  }

  /** As {@link recover}, but a failure leaves no diagnostic. */
  attempt<Result>(work: () => Result): Result | undefined {
    const count = this.diagnostics.length;
    const result = this.recover(work);
    if (result === undefined) this.diagnostics.length = count;
    return result;
  }

  /** Ends the compilation with no verdict: the source may well be valid. */
  notImplemented(what: string, where: Location): never {
    throw new NotImplemented(what, this.sources.place(where));
  }

  /** Checking goes on, but no code can be made. */
  cannotEmit(what: string, where: Location): void {
    this.uncompilable ??= new NotImplemented(what, this.sources.place(where));
  }

  /** Code can be made, but there is no verdict on Clang's diagnostics. */
  cannotJudge(what: string, where: Location): void {
    this.unjudged ??= new NotImplemented(
      `Clang's diagnostics for ${what}`,
      this.sources.place(where),
    );
  }

  /** As {@link cannotJudge}, for a warning of Clang's that lowlit lacks, unless it is turned off. */
  mayWarn(flag: string, where: Location): void {
    if (!this.#severityOf(warning("", flag), where)) return;
    this.unjudged ??= new NotImplemented(`the warning -W${flag}`, this.sources.place(where));
  }

  /** For code that DXC takes and Clang may not. Where Clang's rules hold, it is neither judged nor compiled. */
  mayReject(what: string, where: Location): void {
    if (!this.followsClang || where.start < 0) return;
    this.cannotJudge(what, where);
    this.uncompilable ??= this.unjudged;
  }

  /** A mistake to both compilers, in words or without notes that are Clang's. So `-verify` has no verdict. */
  reject(text: string, where: Location): void {
    this.report("illFormed", where, text);
    this.cannotJudge("this mistake", where);
  }

  limitExceeded(what: string, where: Location): never {
    throw new LimitExceeded(what, this.sources.place(where));
  }

  #severityOf(message: Message, where: Location): Message["severity"] | undefined {
    const { flags } = message;
    if (message.severity !== "warning" && flags.length === 0) return message.severity;
    let isOn = !message.isOffByDefault;
    let isError = message.severity === "error";
    for (const given of this.warningFlags) {
      const [, negation, promotion, name] = /^(no-)?(error=?)?(.*)$/s.exec(given)!;
      if (name !== "" && name !== "everything" && !flags.includes(name)) continue;
      if (promotion) isError = !negation;
      if (!promotion || (name !== "" && !negation)) isOn = !negation;
    }
    // As in a system header, the library's own code draws no warnings.
    if (!isOn || (where.start < 0 && message !== MESSAGES.oldLanguage)) return undefined;
    return isError ? "error" : "warning";
  }
}

/** What a typedef stands for is said once in a message. */
function argumentAt(args: readonly MessageArgument[], index: number): string {
  const text = String(args[index]);
  return args.indexOf(args[index]) < index ? text.replace(/ \(aka .*\)$/, "") : text;
}
