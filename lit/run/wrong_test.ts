// A few of upstream's tests can be passed only by a compiler that writes wrong code. The bundled
// compiler has a list of them, and its failing one of those is expected.

import { type Bytes, fromText } from "../../support/bytes.ts";
import { BUNDLED, type Cause } from "../result.ts";
import type { Toolbox } from "../toolbox.ts";
import type { Job } from "./plan.ts";

/** Why a failed test is at fault itself, if it is. A crash or a gap is never excused. */
export async function faultOfTest(
  job: Job,
  cause: Cause | undefined,
  tools: Readonly<Record<string, string>>,
  { wrongTests, compilerTools }: Toolbox,
): Promise<Bytes | undefined> {
  const ranBundled = Object.values(tools).every((program) => program === BUNDLED) &&
    Object.keys(tools).some((name) => Object.hasOwn(compilerTools, name));
  if (cause?.kind !== "wrong-output" || !ranBundled || job.isExpectedToFail === false) return;
  const hash = (await import("../content_hash.ts")).contentHash(job.path);
  const listed = wrongTests.find(({ hashes }) => hashes.includes(hash));
  return listed && fromText(`${listed.name} ${listed.reason}: ${listed.shownBy}`);
}
