// The module through which `deno test` runs a folder of ported tests.

import { join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { ConfigOptions } from "../../config/settings.ts";
import { saveText } from "../../output.ts";
import { entriesOf } from "../../../support/directories.ts";

export const BRIDGE_FILE = "lowlit_test.ts";

/** Says whether it wrote one. A folder that has a Deno test needs none. */
export function writeBridge(folder: string, moduleUrl: string, config: ConfigOptions): boolean {
  if (entriesOf(folder).some((name) => /(^|[._])test\.[jt]s$/.test(name))) return false;
  const given = Object.entries({
    toolDirectories: config.toolDirectories?.map((directory) => resolve(directory)),
    tools: Object.fromEntries(
      Object.entries(config.tools ?? {}).map(([name, path]) => [name, resolve(path)]),
    ),
    features: config.features,
  }).filter(([, value]) => Object.keys(value ?? {}).length > 0)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const options = given.length > 0 ? `, { ${given.join(", ")} }` : "";
  saveText(
    join(folder, BRIDGE_FILE),
    `import { registerTests } from ${JSON.stringify(specifierFrom(folder, moduleUrl))};\n\n` +
      `await registerTests(import.meta.dirname!${options});\n`,
  );
  return true;
}

/** The file will be committed, so it names lowlit in a way that holds on other machines. */
function specifierFrom(folder: string, moduleUrl: string): string {
  if (!moduleUrl.startsWith("file:")) return moduleUrl;
  if (moduleUrl.includes("/node_modules/")) return "@lowlit/lowlit";
  const path = relative(
    pathToFileURL(Deno.realPathSync(folder)).pathname,
    new URL(moduleUrl).pathname,
  );
  return path.startsWith("../") ? path : `./${path}`;
}
