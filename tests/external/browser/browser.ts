import { chromium } from "playwright-core";
import { statIfPresent } from "../../../support/files.ts";

export function launchChromium() {
  const paths = Deno.env.get("PATH")!.split(":").map((directory) => `${directory}/chromium`);
  return chromium.launch({ executablePath: paths.find(statIfPresent) });
}
