// Every kind of config ends as this plain record, one for each directory, which workers are sent.

import type { Bytes } from "../../support/bytes.ts";
import type { Substitution } from "../script/definitions.ts";
import type { Site } from "./site/values.ts";

/** How the tests of one directory are found and run. */
export interface Settings {
  /** Files with these endings are tests. */
  readonly suffixes: readonly string[];
  /** Whether any other text file with a RUN line is a test too. */
  readonly detectsTests: boolean;
  /** Names of files and directories to pass over. */
  readonly excludes: readonly string[];
  readonly features: readonly Bytes[];
  /** If there are any, only tests that require one of these run. */
  readonly limitToFeatures?: readonly Bytes[];
  readonly substitutions: readonly Substitution[];
  /** The tools whose names stand for their paths, where they are arguments too. */
  readonly toolArguments?: readonly string[];
  readonly recursiveExpansionLimit?: number;
  /** Commands that run before each test's own. */
  readonly preamble?: readonly Bytes[];
  readonly environment: Readonly<Record<Bytes, Bytes>>;
  readonly pipefail: boolean;
  readonly retries?: number;
  readonly timeoutSeconds?: number;
  /** Whether these tests must not run beside others. */
  readonly isSerial?: boolean;
  /** Where tests run and keep `Output/`. Otherwise they run beside their source. */
  readonly execDirectory?: string;
  /** Whether the bundled compiler tools are used. */
  readonly usesBundledTools: boolean;
  /** The host path of each tool that comes from a place that the user named. */
  readonly programs?: Readonly<Record<string, string>>;
  /** Such programs as a tool of the config takes the place of, and may run as `replaced`. */
  readonly wrappedPrograms?: Readonly<Record<string, string>>;
  /** Whether RUN lines go to bash, and not to the internal shell. */
  readonly usesBash?: boolean;
  /** Whether directories whose names start with a dot are searched, as they are by lit. */
  readonly entersHidden?: boolean;
  /** The names of the tools that a `lit.config.ts` defines. */
  readonly definedTools?: readonly string[];
  /** The URL of a `lit.config.ts` that defines tools. */
  readonly toolModule?: string;
  /** The release that the compiler tools are told, and whether the user chose it. */
  readonly release?: { readonly name: string; readonly isChosen: boolean };
  /** Why no test here is supported. */
  readonly unsupported?: Bytes;
  /** Whether UNSUPPORTED lines are passed over. */
  readonly isForced?: boolean;
  /** Why the config could not be read. Every test here is then UNRESOLVED. */
  readonly fault?: Bytes;
}

/** What is known of the compiler tools in use. */
export interface Toolchain {
  readonly directories: readonly string[];
  readonly site: Site;
  /** Such as "21.1", if real tools tell it. */
  readonly version?: string;
  /** The bundled tools have none. */
  readonly hasDefaultTarget: boolean;
  /** Beside those that follow from the site. */
  readonly features: readonly Bytes[];
  readonly substitutions: readonly Substitution[];
}

/** What the command line adds to every config. */
export interface ConfigOptions {
  /** Directories to take compiler tools from, instead of the bundled ones. */
  readonly toolDirectories?: readonly string[];
  /** Programs that replace single tools, by the tool's name. */
  readonly tools?: Readonly<Record<string, string>>;
  /** Features to add to those of every config. */
  readonly features?: readonly string[];
  /** Directories to put at the front of `PATH`. */
  readonly path?: readonly string[];
  /** The LLVM release to behave as, such as "21.1". */
  readonly release?: string;
  /** The real lit, by name or path, to have it read the configs. */
  readonly python?: string;
  /** lit's `-D` parameters. */
  readonly params?: ReadonlyMap<string, string>;
  /** Variables that tests get from the caller, beside the usual ones. */
  readonly passedVariables?: readonly string[];
  /** What stands for `lit` in the names of Python configs. */
  readonly configPrefix?: string;
  /** Told of each path that holds no test. */
  readonly onEmptyPath?: (path: string) => void;
  /** Told of anything worth a line that does not stop the run. */
  readonly onDiagnostic?: (severity: "note" | "warning" | "error", message: string) => void;
}
