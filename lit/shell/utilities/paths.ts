// mkdir, rm and touch. Like lit's own, this mkdir accepts a directory that is already there.

import type { Bytes } from "../../../support/bytes.ts";
import { FileError, linkStatIfPresent, statIfPresent } from "../../../support/files.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { Declined, readArguments } from "./flags.ts";
import { forEachPath } from "./operands.ts";

export function mkdir(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "p");
  if (operands.length === 0) throw new Declined("without a directory");
  return forEachPath(call, operands, (path) => {
    if (!statIfPresent(path)?.isDirectory) Deno.mkdirSync(path, { recursive: flags.has("p") });
  });
}

export function rm(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "frR", ["recursive"]);
  if (operands.length === 0) throw new Declined("without a file");
  const force = flags.has("f");
  const recursive = flags.size > Number(force);
  return forEachPath(call, force ? operands.filter(Boolean) : operands, (hostPath, path) => {
    if (/^\/+$|(^|\/)\.\.?\/*$/.test(path)) throw new FileError(path, "refusing to remove it");
    const info = linkStatIfPresent(hostPath);
    if (info?.isDirectory && !recursive) throw new FileError(path, "Is a directory");
    if (info || !force) Deno.removeSync(hostPath, { recursive });
  });
}

export function touch(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "amct:");
  if (operands.length === 0 || operands.includes("-")) throw new Declined("without a file");
  const stamp = flags.get("t")?.at(-1);
  const time = stamp === undefined ? new Date() : parseStamp(stamp, call.env.TZ);
  const both = flags.has("a") === flags.has("m");
  return forEachPath(call, operands, (path) => {
    if (!statIfPresent(path)) {
      if (flags.has("c")) return;
      Deno.openSync(path, { create: true, write: true }).close();
      if (stamp === undefined) return;
    }
    const { atime, mtime } = Deno.statSync(path);
    Deno.utimeSync(
      path,
      both || flags.has("a") ? time : atime!,
      both || flags.has("m") ? time : mtime!,
    );
  });
}

/** Reads `CCYYMMDDhhmm[.ss]`, where the time zone is UTC. */
function parseStamp(stamp: Bytes, zone: Bytes | undefined): Date {
  const [, year, month, day, hour, minute, second = "00"] =
    /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(?:\.(\d\d))?$/.exec(stamp) ?? [];
  const text = `${year}-${month}-${day}T${hour}:${minute}:${second}.000`;
  const utc = new Date(`${text}Z`);
  if (utc.toJSON() === `${text}Z` && Number(year) >= 1970) {
    if (zone !== undefined && /^(UTC|GMT)0?$/.test(zone)) return utc;
    if (zone === undefined && utc.getTimezoneOffset() === 0) return utc;
  }
  throw new Declined(`-t ${stamp}`);
}
