// From paths to tests. A directory is listed once, and a file is opened only when its name does not
// say whether it is a test.

import { basename, dirname, resolve } from "node:path";
import type { Bytes } from "../../support/bytes.ts";
import { readFile, statIfPresent } from "../../support/files.ts";
import type { Toolbox } from "../toolbox.ts";
import { addedFeatures, findToolchain, withHelperDirectories } from "../config/defaults.ts";
import type { Directory } from "../config/directory.ts";
import { exportTests } from "../config/export.ts";
import { PortedReleases } from "../config/provenance.ts";
import type { ConfigOptions, Settings } from "../config/settings.ts";
import { Configs } from "../config/suite.ts";
import { MAX_DETECTED_TEST_BYTES } from "../limits.ts";
import { cannotRead } from "../output.ts";
import { keepExitCodes } from "../shell/programs/process.ts";
import { checkPlaces, checkToolNames } from "../tools/named_places.ts";
import { programFinder } from "../tools/places.ts";
import { UsageError } from "../usage_error.ts";
import { byName, makeTest, type Test } from "./found.ts";

/** Documents, configs, patches, editors' copies and Deno's tests quote RUN lines but have none. */
const NEVER_DETECTED =
  /\.(md|rst|html?|adoc|tex|cfg|in|json|jsonl|toml|patch|diff|orig|rej|bak|log)$|~$|^(README|LICENSE|CMakeLists|lit\.)|[._]test\.[jt]s$/;
const NEVER_ENTERED = new Set(["Output", ".git", ".svn"]);
const RUN_LINE = /^(?:\xEF\xBB\xBF)?[ \t;#/*!@%<({|-]*(?:(?:REM|dnl|[cC]) +)?RUN:/m;

/** Loads the configs of `paths` and lists their tests, sorted by name. Throws `UsageError`. */
export async function discoverTests(
  paths: readonly string[],
  toolbox: Toolbox,
  options: ConfigOptions = {},
): Promise<Test[]> {
  keepExitCodes();
  checkPlaces(options);
  options = withHelperDirectories(options);
  const withPrograms = programFinder(toolbox, options);
  const completed = new Map<Settings, Settings>();
  const complete = (settings: Settings): Settings => {
    if (!completed.has(settings)) {
      const features = [...new Set([...settings.features, ...addedFeatures(options)])];
      completed.set(settings, withPrograms({ ...settings, features }));
    }
    return completed.get(settings)!;
  };
  const tests = options.python === undefined
    ? await searchTests(paths, toolbox, options)
    : await exportTests(options.python, paths, options);
  checkToolNames(options, tests, toolbox);
  return tests.map((test) => ({ ...test, settings: complete(test.settings) })).sort(byName);
}

async function searchTests(
  paths: readonly string[],
  toolbox: Toolbox,
  options: ConfigOptions,
): Promise<Test[]> {
  const toolchain = await findToolchain(toolbox, options);
  const search = new Search(new Configs(toolbox, toolchain, options), options);
  for (const path of paths) {
    const before = search.finds;
    await search.addInput(path);
    search.addUnseenFaults();
    if (search.finds === before) options.onEmptyPath?.(path);
  }
  return [...search.tests.values()];
}

class Search {
  readonly tests = new Map<string, Test>();
  /** How often a test was found, be it again. */
  finds = 0;
  readonly #faulty = new Map<Bytes, Directory>();
  readonly #settings = new Map<Directory, Settings>();
  readonly #ported = new PortedReleases();
  readonly #variants = new Map<Settings, Map<string, Settings>>();

  constructor(readonly configs: Configs, readonly options: ConfigOptions) {}

  async addInput(input: string): Promise<void> {
    const absolute = resolve(input);
    // A path in a build tree stands for one among the sources, so it need not exist itself.
    const isDirectory = statIfPresent(absolute)?.isDirectory;
    const directory = await this.configs.locate(isDirectory ? absolute : dirname(absolute));
    if (isDirectory) return await this.#walk(directory, this.#list(directory.path), []);
    const name = basename(absolute);
    if (directory.settings.fault) return this.#add(directory, name);
    try {
      if (Deno.statSync(`${directory.path}/${name}`).isDirectory) {
        return await this.#descend(directory, name, []);
      }
    } catch (error) {
      throw error instanceof UsageError ? error : cannotRead(input, error);
    }
    this.#add(directory, name);
  }

  /** A faulty config may be why no test was found below it. Its directory then stands for them. */
  addUnseenFaults(): void {
    for (const { settings } of this.tests.values()) this.#faulty.delete(settings.fault ?? "");
    for (const directory of this.#faulty.values()) this.#add(directory, ".");
    this.#faulty.clear();
  }

  #add(directory: Directory, name: string): void {
    const { suite, path, settings } = directory;
    if (!this.#settings.has(directory)) {
      const substitutions = [...settings.substitutions, ...this.configs.toolSubstitutions(suite)];
      this.#settings.set(directory, { ...settings, substitutions });
    }
    const pathInSuite = `${path}/${name}`.slice(suite.root.length + 1);
    const own = this.#asPorted(`${path}/${name}`, this.#settings.get(directory)!);
    const test = makeTest(suite, pathInSuite, own);
    this.finds++;
    this.tests.set(`${settings.execDirectory} ${test.path}`, test);
  }

  /** A ported test runs as the release that it came from, unless the user chose one. */
  #asPorted(path: string, settings: Settings): Settings {
    if (!settings.usesBundledTools || settings.release?.isChosen) return settings;
    const version = this.#ported.of(path);
    const name = version && this.configs.toolbox.nearestRelease(version);
    if (!name) return settings;
    const variants = this.#variants.get(settings) ?? new Map<string, Settings>();
    this.#variants.set(settings, variants);
    if (!variants.has(name)) {
      variants.set(name, { ...settings, release: { name, isChosen: false } });
    }
    return variants.get(name)!;
  }

  #list(path: string): Deno.DirEntry[] {
    try {
      return [...Deno.readDirSync(path)];
    } catch (error) {
      throw cannotRead(path, error);
    }
  }

  /** `links` holds the real paths of the linked directories that led here. */
  async #walk(directory: Directory, entries: Deno.DirEntry[], links: string[]): Promise<void> {
    const { settings } = directory;
    if (settings.fault && !this.#faulty.has(settings.fault)) {
      this.#faulty.set(settings.fault, directory);
    }
    for (const entry of entries) {
      const { name } = entry;
      const isHidden = name.startsWith(".");
      if (settings.excludes.includes(name)) continue;
      const path = `${directory.path}/${name}`;
      const kind = entry.isSymlink ? statIfPresent(path) : entry;
      if (!kind?.isDirectory) {
        if (isHidden) continue;
        // A broken link with a test's name is kept, to fail where it will be seen.
        if ((kind?.isFile ?? true) && isTest(path, name, settings)) this.#add(directory, name);
      } else if (NEVER_ENTERED.has(name) || (isHidden && !settings.entersHidden)) continue;
      else if (!entry.isSymlink) await this.#descend(directory, name, links);
      else {
        const real = Deno.realPathSync(path);
        const here = Deno.realPathSync(directory.path);
        if (links.includes(real) || `${here}/`.startsWith(`${real}/`)) {
          this.options.onDiagnostic?.("warning", `${path} is a symbolic link loop; not followed`);
        } else await this.#descend(directory, name, [...links, here, real]);
      }
    }
  }

  async #descend(parent: Directory, name: string, links: string[]): Promise<void> {
    const path = `${parent.path}/${name}`;
    const entries = this.#list(path);
    const directory = await this.configs.enter(parent, name, entries.map((entry) => entry.name));
    if (directory.path === resolve(path)) return await this.#walk(directory, entries, links);
    // A build tree's config leads back to the sources, which may be what is being walked.
    if (links.includes(directory.suite.root)) return;
    await this.#walk(directory, this.#list(directory.path), [...links, directory.suite.root]);
  }
}

function isTest(path: string, name: string, { suffixes, detectsTests }: Settings): boolean {
  if (suffixes.some((suffix) => name.endsWith(suffix))) return true;
  if (!detectsTests || NEVER_DETECTED.test(name)) return false;
  if ((statIfPresent(path)?.size ?? Infinity) > MAX_DETECTED_TEST_BYTES) return false;
  try {
    const text = readFile(path);
    const run = text.includes("RUN:") ? RUN_LINE.exec(text) : null;
    return run !== null && text.lastIndexOf("\0", run.index) < 0;
  } catch (error) {
    throw cannotRead(path, error);
  }
}
