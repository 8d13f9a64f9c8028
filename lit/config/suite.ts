// Finds the suite that a path lies in, and the settings of each directory down from its root. A
// config that cannot be read fails the tests below it and no others.

import { basename, dirname, join, relative } from "node:path";
import { fromText } from "../../support/bytes.ts";
import { findCheckout } from "../../support/checkout.ts";
import { statIfPresent } from "../../support/files.ts";
import type { Substitution } from "../script/definitions.ts";
import { requireRelease, type Toolbox } from "../toolbox.ts";
import { defaultSettings, siteOf } from "./defaults.ts";
import type { Directory, Suite } from "./directory.ts";
import { loadNativeConfig } from "./native.ts";
import type { ConfigFile } from "./python/run.ts";
import type { ConfigOptions, Settings, Toolchain } from "./settings.ts";
import { templateOf, upstreamSettings } from "./site/build_tree.ts";
import { llvmSubstitutions } from "./site/substitutions.ts";

const NATIVE_CONFIG = "lit.config.ts";

/** Loads each config once. */
export class Configs {
  readonly #found = new Map<string, Promise<Directory>>();
  readonly #substitutions = new Map<string, Substitution[]>();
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
      else if (config) top = await this.#withTopConfig(top, config);
      top = { ...top, settings: { ...top.settings, release: this.#release(top) } };
      return await this.#withLocalConfig(top, (name) => isFile(join(top.path, name)));
    });
  }

  /** Where a config needs a build tree, its template is filled in, or the defaults stand in. */
  async #withTopConfig(top: Directory, file: string): Promise<Directory> {
    const [template, upstream] = [templateOf(file), upstreamSettings(file)];
    if (!upstream && !(template && top.settings.usesBundledTools)) {
      return await this.#withPython(top, { file, isTop: true, template });
    }
    const remedy = upstream ? "run the build's copy with --python" : "name its tools with --tools";
    const advice = `using the defaults (to use it, ${remedy})`;
    this.options.onDiagnostic?.("note", `${file} needs a build tree; ${advice}`);
    return { ...top, settings: { ...top.settings, ...upstream, entersHidden: true } };
  }

  /** They come last, so that a suite's own `%clang_tool` is replaced before `%clang` is. */
  toolSubstitutions({ root }: Suite): readonly Substitution[] {
    if (!this.#substitutions.has(root)) {
      const own = llvmSubstitutions(siteOf(this.toolchain, root));
      this.#substitutions.set(root, [...own, ...this.toolchain.substitutions]);
    }
    return this.#substitutions.get(root)!;
  }

  #release({ path, settings }: Directory): Settings["release"] {
    const chosen = this.options.release ?? settings.release?.name;
    // Beside real tools, it still decides how FileCheck behaves.
    const version = chosen ?? this.toolchain.version ?? findCheckout(path)?.version;
    if (version === undefined) return undefined;
    const name = requireRelease(this.toolbox, version);
    if (settings.usesBundledTools && !this.toolbox.isKnownVersion(version)) {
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
    if (name === undefined) return directory;
    return await this.#withPython(directory, { file: join(directory.path, name), isTop: false });
  }

  async #withPython(directory: Directory, source: ConfigFile): Promise<Directory> {
    const { applyPythonConfig } = await import("./python/config.ts");
    return await applyPythonConfig(directory, source, this.toolchain, this.options);
  }
}

function isFile(path: string): boolean {
  return statIfPresent(path)?.isFile ?? false;
}
