import { deepEqual, equal, match } from "node:assert/strict";
import { type CommandSpec, parseOptions } from "../../support/options.ts";
import { callTool } from "../call_tool.ts";
import { scratch } from "../scratch.ts";

const SPEC: CommandSpec = {
  overview: "A tool",
  usage: "<file>",
  example: "tool -v a",
  maxPositionals: 1,
  environmentVariable: "TOOL_OPTS",
  lacks: (name) => name === "later" ? "option --later" : undefined,
  options: {
    v: { help: "Say more" },
    D: { value: "define", joined: "always" },
    names: { value: "list", commaSeparated: true },
    name: { aliasOf: "names" },
    size: { value: "N", accepts: "uint" },
  },
};

/** Runs a tool that prints what it was given. */
function parse(line: string, settings = {}) {
  return callTool(
    (call) => {
      const options = parseOptions(SPEC, call);
      if (typeof options === "number") return options;
      const given = options.given.map(({ name, value }) => `${name}:${value}`);
      call.stdout.write([...given, ...options.positionals].join(" "));
      return 0;
    },
    line.split(" "),
    { name: "tool", ...settings },
  );
}

Deno.test("options take one dash or two, and values in every form", () => {
  equal(
    parse("-names a,b --name=c -DX=1 --size=0x10 -v=0 -vv -- -f").stdout,
    "names:a names:b names:c D:X=1 size:16 v:false v:true v:true -f",
  );
});

Deno.test("the environment variable's words come first", () => {
  const env = { TOOL_OPTS: `-v '--name=a b' -Dc\\"d` };
  equal(parse("--size 1", { env }).stdout, 'v:true names:a b D:c"d size:1');
});

Deno.test("a response file stands for its words, unless it includes itself", () => {
  using directory = scratch({ outer: "\xEF\xBB\xBF-v\r\n@inner", inner: "f", loop: "@loop" });
  const settings = { cwd: directory.path };
  equal(parse("@outer", settings).stdout, "v:true f");
  equal(parse("@absent", settings).stdout, "@absent");
  equal(parse("@loop", settings).stderr, "recursive expansion of: 'loop'\n");
});

Deno.test("every mistake gets LLVM's complaint, and a misspelling a suggestion", () => {
  const { code, stderr } = parse("--sise=1 --size=x -v=2 -D a b");
  equal(code, 1);
  deepEqual(stderr.split("\n"), [
    "tool: Unknown command line argument '--sise=1'.  Try: 'tool --help'",
    "tool: Did you mean '--size=1'?",
    "tool: for the --size option: 'x' value invalid for uint argument!",
    "tool: for the -v option: '2' is invalid value for boolean argument! Try 0 or 1",
    "tool: for the -D option: requires a value!",
    "tool: Too many positional arguments specified!",
    "Can specify at most 1 positional arguments: See: tool --help",
    "",
  ]);
});

Deno.test("an option that only LLVM has gets no exit code", () => {
  equal(parse("--later").outcome.kind, "not-implemented");
  equal(parse("--constructor").code, 1);
});

Deno.test("help lists the options and an example", () => {
  match(parse("--help").stdout, /-v +- Say more\n\nEXAMPLE:\n {2}tool -v a\n$/);
});
