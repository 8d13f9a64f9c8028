/** One kind of diagnostic. `%0`, `%1`… in its text stand for arguments. */
export interface Message {
  readonly severity: "error" | "warning" | "note";
  readonly text: string;
  /** The `-W` flags that control it, its own first and then the groups that hold it. */
  readonly flags: readonly string[];
  readonly isOffByDefault?: boolean;
}

export const error = (text: string, ...flags: string[]): Message => ({
  severity: "error",
  text,
  flags,
});

export const warning = (text: string, ...flags: string[]): Message => ({
  severity: "warning",
  text,
  flags,
});

export const optionalWarning = (text: string, ...flags: string[]): Message => ({
  ...warning(text, ...flags),
  isOffByDefault: true,
});

export const note = (text: string): Message => ({ severity: "note", text, flags: [] });
