// `--python`: the user's own lit reads configs that are real programs, and lowlit runs the tests.

import { delimiter, resolve } from "node:path";
import { type Bytes, fromText, toText } from "../../support/bytes.ts";
import { errorReason, readFile, statIfPresent } from "../../support/files.ts";
import { makeTest, type Test } from "../run/found.ts";
import { interruptible } from "../run/interruption.ts";
import type { Substitution } from "../script/definitions.ts";
import { UsageError } from "../usage_error.ts";
import { callerVariables } from "./defaults.ts";
import { EXPORTER } from "./exporter.ts";
import type { ConfigOptions, Settings } from "./settings.ts";
import type { Suite } from "./directory.ts";

/** What the exporter says of one directory. */
interface Folder {
  readonly suite: Suite;
  readonly execDirectory: Bytes;
  readonly tests: Bytes[];
  readonly config:
    & Pick<Settings, "features" | "substitutions" | "environment" | "pipefail">
    & { readonly foreignFormat?: Bytes; readonly lacking?: Bytes; readonly unsupported: boolean };
}

/** LLVM's tool substitutions name these by their full paths. */
const IN_PROCESS = /^(\/\S*)\/(?=(FileCheck|not|count|split-file)(?: |$))/;

/** The tests that the real `lit` finds in `paths`. */
export async function exportTests(
  lit: string,
  paths: readonly string[],
  options: ConfigOptions,
): Promise<Test[]> {
  const passed = callerVariables((name) => options.passedVariables?.includes(name) ?? false);
  const suites = new Map<string, Suite>();
  return (await runExporter(lit, paths, options)).flatMap((folder) => {
    const [name, root] = [toText(folder.suite.name), resolve(toText(folder.suite.root))];
    const key = `${name} ${root}`;
    if (!suites.has(key)) suites.set(key, { name, root });
    const settings = settingsOf(folder, passed);
    return folder.tests.map((path) => makeTest(suites.get(key)!, toText(path), settings));
  });
}

async function runExporter(
  lit: string,
  paths: readonly string[],
  { params, path = [], toolDirectories = [], configPrefix }: ConfigOptions,
): Promise<Folder[]> {
  const { interpreter, script } = findLit(lit, toolDirectories);
  const litArgs = [
    ...[...params ?? []].map(([name, value]) => `--param=${name}=${value}`),
    ...[...path, ...toolDirectories].map((directory) => `--path=${resolve(directory)}`),
    ...configPrefix ? [`--config-prefix=${configPrefix}`] : [],
  ];
  const file = Deno.makeTempFileSync({ prefix: "lowlit-" });
  try {
    const args = [
      ...interpreter.slice(1),
      "-c",
      EXPORTER,
      file,
      script,
      ...litArgs,
      "--",
      ...paths,
    ];
    const code = await interruptible(async ({ signal }) => {
      const command = new Deno.Command(interpreter[0], { args, env: { LIT_OPTS: "" }, signal });
      return (await command.spawn().status).code;
    });
    const json = Deno.readTextFileSync(file);
    if (code !== 0 || json === "") {
      throw new UsageError(`--python: ${lit} could not read the configs`);
    }
    return JSON.parse(
      json,
      (_, value) => typeof value === "string" ? fromText(value) : value ?? undefined,
    );
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new UsageError(`--python: cannot run ${interpreter[0]}: ${toText(errorReason(error))}`);
  } finally {
    Deno.removeSync(file);
  }
}

/** A script's first line names the Python that has its package. A shell wrapper's does not. */
function findLit(
  lit: string,
  toolDirectories: readonly string[],
): { interpreter: string[]; script: string } {
  const directories = [...toolDirectories, ...Deno.env.get("PATH")?.split(delimiter) ?? []];
  const names = lit === "lit" ? ["llvm-lit", "lit"] : [lit];
  const candidates = lit.includes("/")
    ? [lit]
    : directories.flatMap((directory) => names.map((name) => `${directory}/${name}`));
  for (const script of candidates.filter((path) => statIfPresent(path)?.isFile)) {
    const line = /^#!(.*python.*)/.exec(readFile(script))?.[1];
    if (line) return { interpreter: toText(line).trim().split(/\s+/), script };
  }
  if (lit !== "lit") throw new UsageError(`--python: "${lit}" is not lit's Python script`);
  return { interpreter: ["python3"], script: "" };
}

function settingsOf(
  { config: { foreignFormat, lacking, ...config }, execDirectory }: Folder,
  passed: Settings["environment"],
): Settings {
  // Their directories stay on PATH, for a program that is handed one of these names to run.
  const path = new Set(config.environment.PATH?.split(delimiter));
  const toolArguments: string[] = [];
  const substitutions = config.substitutions.map(([pattern, replacement]): Substitution => {
    const [prefix, directory, name] = IN_PROCESS.exec(replacement) ?? [""];
    if (directory) path.add(directory);
    if (name === "FileCheck") toolArguments.push(name);
    return [pattern, replacement.slice(prefix.length)];
  });
  return {
    ...config,
    substitutions,
    toolArguments,
    environment: { ...passed, ...config.environment, PATH: [...path].join(delimiter) },
    suffixes: [],
    excludes: [],
    detectsTests: false,
    usesBundledTools: false,
    execDirectory: resolve(toText(execDirectory)),
    unsupported: config.unsupported ? "a config marks the directory as unsupported" : undefined,
    fault: foreignFormat
      ? `lowlit runs ShTest suites, and this one's format is ${foreignFormat}`
      : lacking && `lit_config.${lacking} is a setting of lit's that lowlit does not have`,
  };
}
