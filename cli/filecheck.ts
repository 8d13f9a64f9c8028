// FileCheck knows no releases and the compiler knows no FileCheck, so the two meet here.

import { fileCheckWith } from "../filecheck/tool.ts";
import { chosenVersion, complainOfVersion } from "../lower/releases/choice.ts";
import { NEWEST_RELEASE } from "../lower/releases/names.ts";
import { nearestRelease } from "../lower/releases/nearest.ts";
import { RELEASES } from "../lower/releases/releases.ts";
import type { Tool } from "../support/tool.ts";

/** The FileCheck of the chosen release, or else of the newest. */
export const fileCheckTool: Tool = fileCheckWith((call, flag, path) => {
  const version = chosenVersion(call, flag, path) || NEWEST_RELEASE;
  const release = nearestRelease(version);
  if (!release) complainOfVersion(call, version);
  return release && RELEASES[release];
});
