import { RELEASE_NAMES, type ReleaseName } from "./names.ts";

/** The release whose rules lower/verify has. */
const VERIFIED_AS: ReleaseName = "21.1";

/** Whether a release's verifier has rules that lowlit's lacks. */
export function hasLaterVerifierRules(release: ReleaseName): boolean {
  return RELEASE_NAMES.indexOf(release) > RELEASE_NAMES.indexOf(VERIFIED_AS);
}
