// Finds the suite that a path lies in, and the settings of each directory down from its root. A
// config that cannot be read fails the tests below it and no others.

import { basename, dirname, join, relative } from "node:path";
import { fromText } from "../../support/bytes.ts";
import { findCheckout } from "../../support/checkout.ts";
import { statIfPresent } from "../../support/files.ts";
import { requireRelease, type Toolbox } from "../toolbox.ts";
import { defaultSettings } from "./defaults.ts";
import type { Directory } from "./directory.ts";
import { loadNativeConfig } from "./native.ts";
import type { ConfigOptions, Settings, Toolchain } from "./settings.ts";

const NATIVE_CONFIG = "lit.config.ts";

/** Loads each config once. */
export class Configs {
  readonly #found = new Map<string, Promise<Directory>>();
  readonly #defaults: Settings;
  readonly #suiteConfigs: string[];
  readonly #localConfigs: string[];

  constructor(
    readonly toolbox: Toolbox,
    readonly toolchain: Toolchain,
    readonly options: ConfigOptions,
  ) {
    const named = (kind: string): string[] =>
      [".py", ""].map((ending) => `${options.configPrefix ?? "lit"}.${kind}${ending}`);
    this.#defaults = defaultSettings(toolbox, toolchain, options);
    this.#suiteConfigs = [NATIVE_CONFIG, ...named("site.cfg"), ...named("cfg")];
    this.#localConfigs = named("local.cfg");
  }

  /** The directory that an absolute path stands for. In a build tree, that is the source's. */
  async locate(path: string): Promise<Directory> {
    return await this.#once(`at ${path}`, async () => {
      const { root, config } = this.#findRoot(path);
      let directory = await this.#loadSuite(root, config);
      for (const name of relative(root, path).split("/").filter(Boolean)) {
        directory = await this.enter(directory, name);
      }
      return directory;
    });
  }

  /** A subdirectory. If its `names` are known, they spare looking for configs. */
  async enter(parent: Directory, name: string, names?: readonly string[]): Promise<Directory> {
    const path = join(parent.path, name);
    const has = (file: string): boolean => names?.includes(file) ?? isFile(join(path, file));
    const config = this.#suiteConfigs.find(has);
    if (config) return await this.#loadSuite(path, join(path, config));
    const { execDirectory } = parent.settings;
    const mayBeCheckout = names?.includes("llvm") ?? true;
    const settings = {
      ...parent.settings,
      execDirectory: execDirectory && join(execDirectory, name),
      release: parent.settings.release ??
        (mayBeCheckout ? this.#release({ ...parent, path }) : undefined),
    };
    const read = (): Promise<Directory> =>
      this.#withLocalConfig({ ...parent, path, settings }, has);
    return await this.#once(`in ${parent.suite.name} ${path}`, read);
  }

  #once(key: string, read: () => Promise<Directory>): Promise<Directory> {
    if (!this.#found.has(key)) this.#found.set(key, read());
    return this.#found.get(key)!;
  }

  /** With no config, the root is chosen so that a test's name seldom depends on what else runs. */
  #findRoot(start: string): { root: string; config?: string } {
    let root: string | undefined;
    for (let path = start;; path = dirname(path)) {
      const config = this.#suiteConfigs.map((name) => join(path, name)).find(isFile);
      if (config) return { root: path, config };
      if (this.#localConfigs.some((name) => isFile(join(path, name)))) root = path;
      if (path === dirname(path)) break;
    }
    return { root: /^.*\/tests?(?=\/|$)/s.exec(root ?? start)?.[0] ?? root ?? start };
  }

  #loadSuite(root: string, config: string | undefined): Promise<Directory> {
    return this.#once(`suite ${root}`, async () => {
      const suite = { name: basename(root), root };
      let top: Directory = { suite, path: root, settings: this.#defaults };
      if (config?.endsWith(NATIVE_CONFIG)) top = await this.#withNativeConfig(top, config);
      else if (config && needsBuildTree(config)) {
        const advice = "using the defaults (to use it, run the build's copy with --python)";
        this.options.onDiagnostic?.("note", `${config} needs a build tree; ${advice}`);
        top = { ...top, settings: { ...top.settings, entersHidden: true } };
      } else if (config) top = await this.#withPython(top, config, true);
      top = { ...top, settings: { ...top.settings, release: this.#release(top) } };
      return await this.#withLocalConfig(top, (name) => isFile(join(top.path, name)));
    });
  }

  #release({ path, settings }: Directory): Settings["release"] {
    const chosen = this.options.release ?? settings.release?.name;
    const version = chosen ?? findCheckout(path)?.version;
    if (version === undefined || !settings.usesBundledTools) return undefined;
    const name = requireRelease(this.toolbox, version);
    if (!this.toolbox.isKnownVersion(version)) {
      this.options.onDiagnostic?.("note", `LLVM ${version} is not known; behaving as ${name}`);
    }
    return { name, isChosen: chosen !== undefined };
  }

  async #withNativeConfig(top: Directory, file: string): Promise<Directory> {
    try {
      const { name = top.suite.name, settings } = await loadNativeConfig(file, top.settings);
      return { ...top, suite: { ...top.suite, name }, settings };
    } catch (error) {
      const fault = fromText(`${file}: ${error instanceof Error ? error.message : error}`);
      return { ...top, settings: { ...top.settings, fault } };
    }
  }

  async #withLocalConfig(directory: Directory, has: (name: string) => boolean): Promise<Directory> {
    const name = directory.settings.fault ? undefined : this.#localConfigs.find(has);
    return name ? await this.#withPython(directory, join(directory.path, name), false) : directory;
  }

  async #withPython(directory: Directory, file: string, isTop: boolean): Promise<Directory> {
    const { applyPythonConfig } = await import("./python/config.ts");
    return await applyPythonConfig(directory, { file, isTop }, this.toolchain, this.options);
  }
}

function isFile(path: string): boolean {
  return statIfPresent(path)?.isFile ?? false;
}

/** A config beside the template of a site config cannot run without what CMake fills in. */
function needsBuildTree(config: string): boolean {
  const site = config.replace(/(?<!\.site)\.cfg(\.py)?$/, ".site.cfg");
  return site !== config && [`${site}.py.in`, `${site}.in`].some(isFile);
}
