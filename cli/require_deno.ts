// Each entry imports this first, so it must use nothing that an old Deno lacks.

/** The oldest release that lowlit is tested with. */
const OLDEST = [2, 5, 6];

const version = Deno.version.deno;
const differences = version.split(".").map((part, at) => parseInt(part) - OLDEST[at]);
if ((differences.find(Boolean) ?? 0) < 0) {
  console.error(
    `lowlit: error: Deno ${OLDEST.join(".")} or later is needed, and this is ${version}`,
  );
  Deno.exit(2);
}
