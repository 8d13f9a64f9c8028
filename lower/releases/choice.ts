import type { Bytes } from "../../support/bytes.ts";
import { findCheckout } from "../../support/checkout.ts";
import { NO_CHECKOUT_VARIABLE, RELEASE_VARIABLE, type ToolCall } from "../../support/tool.ts";
import { RELEASE_NAMES } from "./names.ts";

/** The version named by `--llvm`, by the test run, or by the LLVM checkout that a file lies in. */
export function chosenVersion(
  { env, files }: ToolCall,
  flag?: Bytes,
  path = "-",
): Bytes | undefined {
  const named = flag ?? env[RELEASE_VARIABLE];
  if (named !== undefined || path === "-") return named;
  const directory = files.resolve(path).replace(/\/[^/]*$/, "");
  return directory === env[NO_CHECKOUT_VARIABLE] ? undefined : findCheckout(directory)?.version;
}

export function complainOfVersion({ name, stderr }: ToolCall, version: Bytes): void {
  stderr.write(
    `${name}: '${version}' is no LLVM version; lowlit knows ${RELEASE_NAMES.join(", ")}\n`,
  );
}
