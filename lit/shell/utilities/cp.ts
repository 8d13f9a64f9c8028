import type { Bytes } from "../../../support/bytes.ts";
import { FileError, linkStatIfPresent, statIfPresent } from "../../../support/files.ts";
import type { ToolCall } from "../../../support/tool.ts";
import { entriesOf } from "../../../support/directories.ts";
import { Declined, readArguments } from "./flags.ts";
import { forEachPath } from "./operands.ts";

export function cp(call: ToolCall): number {
  const { flags, operands } = readArguments(call.args, "frR");
  const destination = operands.pop();
  if (!destination || operands.length === 0) throw new Declined("without a source and a target");
  if ([...operands, destination].some((path) => path.startsWith("/dev/"))) {
    throw new Declined("of a device");
  }
  const target = call.files.resolve(destination);
  const intoDirectory = statIfPresent(target)?.isDirectory;
  if (!intoDirectory && operands.length > 1) throw new Declined("of several files onto one");
  const force = flags.has("f");
  const recursive = flags.size > Number(force);
  return forEachPath(call, operands, (source, name) => {
    // The contents of `a/..` land in the target itself, as those of `a/.` do.
    const last = source.split("/").findLast(Boolean) ?? "";
    const to = intoDirectory && last !== ".." ? `${target}/${last}` : target;
    if (recursive) return copyTree(source, to, force, name);
    if (Deno.statSync(source).isDirectory) {
      throw new FileError(name, "-r not specified; omitting directory");
    }
    copyFile(source, to, force, name);
  });
}

function copyTree(source: string, target: string, force: boolean, name: Bytes): void {
  const info = Deno.lstatSync(source);
  if (info.isSymlink) {
    const link = Deno.readLinkSync(source);
    refuseSameFile(info, linkStatIfPresent(target), name);
    if (linkStatIfPresent(target)?.isDirectory === false) Deno.removeSync(target);
    return Deno.symlinkSync(link, target);
  }
  if (!info.isDirectory) return copyFile(source, target, force, name);
  const entries = entriesOf(source);
  if (!statIfPresent(target)?.isDirectory) Deno.mkdirSync(target, { mode: info.mode! | 0o700 });
  if (`${Deno.realPathSync(target)}/`.startsWith(`${Deno.realPathSync(source)}/`)) {
    throw new FileError(name, "cannot copy a directory into itself");
  }
  for (const entry of entries) copyTree(`${source}/${entry}`, `${target}/${entry}`, force, name);
}

/** Writes into an existing target, so that it keeps its mode and its hard links. */
function copyFile(source: string, target: string, force: boolean, name: Bytes): void {
  const info = Deno.statSync(source);
  const old = statIfPresent(target);
  refuseSameFile(info, old, name);
  if (!old && linkStatIfPresent(target)) {
    throw new FileError(name, "not writing through a dangling symbolic link");
  }
  if (force && old?.isFile && (old.mode! & 0o200) === 0) Deno.removeSync(target);
  using input = Deno.openSync(source);
  using output = Deno.openSync(target, {
    write: true,
    create: true,
    truncate: true,
    mode: info.mode! & 0o777,
  });
  const chunk = new Uint8Array(Math.min(info.size + 512, 2 ** 20));
  for (let count = input.readSync(chunk); count !== null; count = input.readSync(chunk)) {
    for (let done = 0; done < count;) done += output.writeSync(chunk.subarray(done, count));
  }
}

function refuseSameFile(
  source: Deno.FileInfo,
  target: Deno.FileInfo | undefined,
  name: Bytes,
): void {
  if (source.ino === target?.ino && source.dev === target.dev) {
    throw new FileError(name, "source and target are the same file");
  }
}
