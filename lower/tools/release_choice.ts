import type { Bytes } from "../../support/bytes.ts";
import { findCheckout } from "../../support/checkout.ts";
import { NO_CHECKOUT_VARIABLE, RELEASE_VARIABLE, type ToolCall } from "../../support/tool.ts";
import { isKnownVersion, nearestRelease } from "../releases/nearest.ts";
import { RELEASE_NAMES, type ReleaseName } from "../releases/names.ts";
import { Stopped } from "../manager/errors.ts";

/**
 * The release named by `--llvm`, by the test run, or by the LLVM checkout that the input file lies
 * in. Undefined when it has to be guessed. Throws {@link Stopped} after complaining.
 */
export function releaseFor(call: ToolCall, flag?: Bytes, input = "-"): ReleaseName | undefined {
  const version = flag ?? call.env[RELEASE_VARIABLE] ?? checkoutVersion(call, input);
  if (!version) return undefined;
  const release = nearestRelease(version);
  if (!release) {
    const known = RELEASE_NAMES.join(", ");
    call.stderr.write(`${call.name}: '${version}' is no LLVM version; lowlit knows ${known}\n`);
    throw new Stopped();
  }
  if (!isKnownVersion(version)) {
    call.stderr.write(
      `${call.name}: note: LLVM ${version} is unknown, so this acts as ${release}\n`,
    );
  }
  return release;
}

function checkoutVersion({ env, files }: ToolCall, input: Bytes): string | undefined {
  const directory = files.resolve(input).replace(/\/[^/]*$/, "");
  if (input === "-" || directory === env[NO_CHECKOUT_VARIABLE]) return undefined;
  return findCheckout(directory)?.version;
}
