// A few of upstream's tests can be passed only by a compiler that writes wrong code. The bundled
// compiler has a list of them, and its failing one of those is expected.

import { type Bytes, fromText } from "../../support/bytes.ts";
import type { Note } from "../../support/tool.ts";
import type { Cause } from "../result.ts";
import type { Toolbox } from "../toolbox.ts";
import type { Job } from "./plan.ts";

/** Why a failed test is at fault itself, if it is. A crash or a gap is never excused. */
export async function faultOfTest(
  job: Job,
  cause: Cause | undefined,
  notes: readonly Note[],
  { wrongTests }: Toolbox,
): Promise<Bytes | undefined> {
  // Only the bundled compiler notes its release.
  const ranBundled = notes.some(({ kind }) => kind === "release");
  if (cause?.kind !== "wrong-output" || !ranBundled || job.isExpectedToFail === false) return;
  const hash = (await import("../content_hash.ts")).contentHash(job.path);
  const listed = wrongTests.find(({ hashes }) => hashes.includes(hash));
  return listed && fromText(`${listed.name} ${listed.reason}`);
}
