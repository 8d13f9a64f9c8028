import type { Bytes } from "../../../support/bytes.ts";
import { Stopped } from "../../../support/errors.ts";
import type { Options, OptionTable } from "../../../support/options.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { chosenVersion, complainOfVersion } from "../../releases/choice.ts";
import { isKnownVersion, nearestRelease } from "../../releases/nearest.ts";
import type { ReleaseName } from "../../releases/names.ts";
import { RELEASES } from "../../releases/releases.ts";

export const RELEASE_OPTION: OptionTable = {
  "llvm": { value: "X.Y", help: "Behave as this LLVM release" },
};

/**
 * The release named by `--llvm`, by the test run, or by the LLVM checkout that the input file lies
 * in. Undefined when it has to be guessed. Throws {@link Stopped} after complaining.
 */
export function releaseFor(call: ToolCall, flag?: Bytes, input = "-"): ReleaseName | undefined {
  const version = chosenVersion(call, flag, input);
  if (!version) return undefined;
  const release = nearestRelease(version);
  if (!release) {
    complainOfVersion(call, version);
    throw new Stopped();
  }
  if (!isKnownVersion(version)) {
    call.stderr.write(
      `${call.name}: note: LLVM ${version} is unknown, so this acts as ${release}\n`,
    );
  }
  return release;
}

/** Whether a pass or flag that lowlit has never heard of is surely none of LLVM's. */
export function knowsEveryName(call: ToolCall, options: Options): boolean {
  // The value of an unknown flag may be among the positionals.
  const input = options.positionals.find((arg) => /\.(ll|bc)$/.test(arg));
  const version = chosenVersion(call, options.value("llvm"), input) ?? "";
  return isKnownVersion(version) && RELEASES[nearestRelease(version)!].hasKnownNames;
}
