// From text to a module under the right release. The release decides the data layout and the names
// of intrinsics, so when the module's own spellings point to another, the text is parsed again.

import type { Bytes } from "../../support/bytes.ts";
import type { Source } from "../../support/source.ts";
import { NEWEST_RELEASE, type ReleaseName } from "../releases/names.ts";
import { RELEASES } from "../releases/releases.ts";
import { releasesSpelling } from "../ir/intrinsics/declarations.ts";
import type { Module } from "../ir/module.ts";
import { defaultLayout } from "../ir/target/default_layouts.ts";
import { parseModule } from "./parse_module.ts";
import { shaderTarget } from "../ir/target/triple.ts";
import { normalizeTriple } from "../ir/target/triple_normalize.ts";

/** What may override the text. */
export interface LoadOptions {
  /** By default, the newest that has every spelling which the module uses. */
  readonly release?: ReleaseName;
  readonly triple?: Bytes;
  readonly dataLayout?: Bytes;
  /** Whether a DXIL module gets the release's layout even when it has one, as under `llc`. */
  readonly imposeLayout?: boolean;
  /** Whether the debug types that share an identifier become one, as under `opt`. */
  readonly mergesDebugTypes?: boolean;
  /** Is told of what was read but dropped. */
  readonly warn?: (message: Bytes) => void;
}

/** Parses a module. Its release is then `module.context.release`. */
export function loadModule(source: Source, options: LoadOptions): Module {
  const module = parseUnder(options.release ?? NEWEST_RELEASE, source, options);
  module.context.isReleaseChosen = options.release !== undefined;
  const guess = options.release ?? releasesSpelling(module).at(-1) ?? NEWEST_RELEASE;
  if (guess === module.context.release) return module;
  return parseUnder(guess, source, { ...options, warn: undefined });
}

function parseUnder(release: ReleaseName, source: Source, options: LoadOptions): Module {
  const { dataLayout, latestShaderModelMinor, roundsDecimalFloats } = RELEASES[release];
  return parseModule(source, {
    release,
    exactDecimals: options.release !== undefined && !roundsDecimalFloats,
    requiresSubprogramType: options.release && RELEASES[release].requiresSubprogramType,
    mergesDebugTypes: options.mergesDebugTypes,
    warn: options.warn,
    triple: options.triple ? normalizeTriple(options.triple, latestShaderModelMinor) : undefined,
    layoutFor(triple, written) {
      if (options.dataLayout) return options.dataLayout;
      const { isDxil } = shaderTarget(triple, latestShaderModelMinor);
      if (isDxil) return written && !options.imposeLayout ? undefined : dataLayout;
      return written ? undefined : defaultLayout(triple);
    },
  });
}
