// The FileCheck command: reads the files, runs a session, and prints what LLVM would.

import type { Bytes } from "../support/bytes.ts";
import { renderDiagnostic } from "../support/diagnostic.ts";
import { FileError, readIfLarge } from "../support/files.ts";
import { type Options, parseOptions } from "../support/options.ts";
import type { Tool, ToolCall } from "../support/tool.ts";
import { inputName } from "../support/tool_files.ts";
import { validateSettings } from "./read/check_file.ts";
import { type Display, displayOf, FILECHECK_COMMAND, settingsOf } from "./command_line.ts";
import type { Dialect } from "./dialect.ts";
import { InvalidChecks } from "./faults.ts";
import { dumpLegend } from "./report/dump_legend.ts";
import { diagnose, renderFault } from "./report/messages.ts";
import { Session, type Verdict } from "./session.ts";
import type { Settings } from "./settings.ts";

/** Picks a run's dialect by its `--llvm` and its check file. Undefined after complaining. */
export type DialectChoice = (call: ToolCall, version?: Bytes, path?: Bytes) => Dialect | undefined;

/** Exits with 0 if the input passes, 1 if it fails, and 2 if the checks cannot be run. */
export function fileCheckWith(dialectOf: DialectChoice): Tool {
  return (call) => {
    const options = parseOptions(FILECHECK_COMMAND, call);
    if (typeof options === "number") return options;
    const dialect = dialectOf(call, options.value("llvm"), options.positionals[0]);
    return dialect ? run(call, options, dialect) : 2;
  };
}

function run(call: ToolCall, options: Options, dialect: Dialect): number {
  const display = displayOf(options, call);
  if (options.value("dump-input-label-width") !== undefined && !dialect.bracesSearchRanges) {
    call.stderr.write(`${call.name}: this release has no option --dump-input-label-width\n`);
    return 1;
  }
  if (display.dump === "help") {
    call.stdout.write(dumpLegend(display.colour, dialect));
    return 0;
  }
  try {
    return checkFiles(call, options, settingsOf(options, dialect), display);
  } catch (error) {
    if (!(error instanceof InvalidChecks)) throw error;
    for (const fault of error.faults) call.stderr.write(renderFault(fault, display.colour));
    return error.exitCode;
  }
}

function checkFiles(
  call: ToolCall,
  options: Options,
  settings: Settings,
  display: Display,
): number {
  const checkPath = options.positionals[0] || refuse("<check-file> not specified");
  validateSettings(settings);
  const readText = (path: Bytes): Bytes => call.files.read(path);
  const session = new Session(
    settings,
    inputName(checkPath),
    read(call, checkPath, "check", readText),
  );
  readChecks(call, session, display);

  const inputPath = options.value("input-file") ?? "-";
  const input = read(
    call,
    inputPath,
    "input",
    (path) => readIfLarge(call.files, path) ?? readText(path),
  );
  if (input.length === 0 && !options.flag("allow-empty")) {
    refuse(
      `FileCheck error: '${inputName(inputPath)}' is empty.\n` +
        `FileCheck command line:  ${[call.name, ...call.args].join(" ")}`,
    );
  }
  const verdict = session.verify(inputName(inputPath), input);
  report(call, checkPath, verdict, display);
  if (verdict.failures.length > 0) noteMismatch(call, session, verdict, display);
  for (const text of session.hints(verdict)) call.note({ kind: "hint", text });
  return verdict.failures.length > 0 ? 1 : 0;
}

function refuse(message: Bytes): never {
  throw new InvalidChecks([{ message }]);
}

function read<Text>(
  call: ToolCall,
  path: Bytes,
  role: "check" | "input",
  readFile: (path: Bytes) => Text,
): Bytes | Text {
  try {
    if (path === "") throw new FileError(path, "No such file or directory");
    return path === "-" ? call.stdin() : readFile(path);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    refuse(`Could not open ${role} file '${path}': ${error.reason}`);
  }
}

function readChecks(call: ToolCall, session: Session, { colour }: Display): void {
  try {
    session.readChecks();
  } catch (error) {
    for (const text of session.hints()) call.note({ kind: "hint", text });
    throw error;
  } finally {
    for (const fault of session.toleratedFaults) call.stderr.write(renderFault(fault, colour));
  }
}

function report({ stderr }: ToolCall, checkPath: Bytes, verdict: Verdict, display: Display): void {
  const { input, findings, failures } = verdict;
  // Where there may be a dump, all but the failures are left to it.
  for (const finding of display.dump === "never" ? findings : failures) {
    stderr.write(diagnose(finding, input).map((one) => renderDiagnostic(one, display)).join(""));
  }
  if (display.dump === "always" || (display.dump === "fail" && failures.length > 0)) {
    stderr.write(
      `\nInput file: ${input.name}\nCheck file: ${checkPath}\n\n` +
        "-dump-input=help explains the following input dump.\n\n" +
        `Input was:\n<<<<<<\n${verdict.dump(display)}>>>>>>\n`,
    );
  }
}

function noteMismatch(call: ToolCall, session: Session, verdict: Verdict, display: Display): void {
  const { checkSource } = session;
  const lines = verdict.failures.filter(({ pattern }) => pattern.source === checkSource)
    .map(({ pattern }) => checkSource.position(pattern.offset).line);
  call.note({
    kind: "mismatch",
    checkFile: checkSource.name,
    lines: [...new Set(lines)],
    annotatedInput: verdict.dump({ ...display, colour: false }),
  });
}
