import type { Tool, ToolTable } from "../support/tool.ts";
import { UsageError } from "./usage_error.ts";

/** What lit is handed by whoever puts the parts together. */
export interface Toolbox {
  readonly version: string;
  /** In process unless `--tool`, `--path` or a config replaces them. */
  readonly checkers: ToolTable;
  /** In process unless the run takes its compiler tools from directories. */
  readonly compilerTools: ToolTable;
  /** The targets of the compiler tools, as LLVM spells them. */
  readonly targets: readonly string[];
  /** The features of the device that `offloader` runs shaders on. */
  readonly deviceFeatures: readonly string[];
  /** The releases that the compiler tools can behave as, oldest first. */
  readonly releases: readonly string[];
  /** The known release nearest to a version such as "19.1". Undefined if it is not a version. */
  readonly nearestRelease: (version: string) => string | undefined;
  /** Whether a version names a release, and is not merely near one. */
  readonly isKnownVersion: (version: string) => boolean;
  /** Upstream's tests that demand wrong code of the compiler tools, by content hash. */
  readonly wrongTests: readonly {
    name: string;
    hashes: readonly string[];
    reason: string;
    shownBy: string;
  }[];
  /** Loads what reads, from a test's text, the passes and DXIL ops that it asks for. */
  readonly loadSubjects: () => Promise<(text: string) => { passes: string[]; ops: string[] }>;
  /** Loads what makes an `opt` or `llc` note whether its output computes what its input does. */
  readonly loadValueCheck: () => Promise<(tool: Tool, isBundled: boolean) => Tool>;
  /** A module that calls `serveTests` with this same toolbox. */
  readonly workerUrl: string;
  /** A module that calls `touchOnChange` with its argument. */
  readonly watcherUrl: string;
  readonly cliUrl: string;
  /** The command that runs one of these modules in a process of its own. */
  readonly commandFor: (url: string) => string[];
}

/** The known release nearest to a version. Throws `UsageError` if it is not a version. */
export function requireRelease({ nearestRelease, releases }: Toolbox, version: string): string {
  const name = nearestRelease(version);
  if (name !== undefined) return name;
  throw new UsageError(`"${version}" is not an LLVM release; lowlit knows ${releases.join(", ")}`);
}
