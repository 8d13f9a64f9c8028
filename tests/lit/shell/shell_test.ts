import assert from "node:assert/strict";
import { parseScript } from "../../../lit/script/parse.ts";
import { expandScript } from "../../../lit/script/substitutions.ts";
import { quoteArgv } from "../../../lit/shell/syntax/quote.ts";
import { ShellSyntaxError } from "../../../lit/shell/syntax/tree.ts";
import { NotImplemented } from "../../../support/errors.ts";
import { exitCodeOf, type Tool, type ToolTable } from "../../../support/tool.ts";
import { untilEnded } from "../run_lit.ts";
import { runLines } from "./run_line.ts";

const overflow = (): number => overflow() + 1;
const TOOLS: Record<string, Tool> = {
  opt: overflow,
  broken: overflow,
  lacking() {
    throw new NotImplemented("a pass");
  },
  spin() {
    for (;;);
  },
  talk({ stdout, stderr }) {
    stdout.write("1");
    stderr.write("2");
    stdout.write("3");
    return 0;
  },
  flood({ stdout }) {
    for (const chunk = "x".repeat(2 ** 20);;) stdout.write(chunk);
  },
  wrap: ({ args, run }) => exitCodeOf(run(args)),
};
const tools: ToolTable = Object.fromEntries(
  Object.entries(TOOLS).map(([name, tool]) => [name, () => Promise.resolve(tool)]),
);
const TALK = "sh -c 'printf 1; printf 2 >&2; printf 3'";

async function expectOutputs(cases: Record<string, string>, files = {}) {
  for (const [line, expected] of Object.entries(cases)) {
    assert.equal((await runLines(line, { tools, files })).stdout, expected, line);
  }
}

async function expectEndings(cases: Record<string, string>, options = {}) {
  for (const [line, expected] of Object.entries(cases)) {
    assert.equal(
      (await runLines(line, { tools, bundled: new Set(["opt"]), ...options })).ending,
      expected,
      line,
    );
  }
}

Deno.test("words are quoted as in lit", () =>
  expectOutputs({
    [String.raw`echo 'a  b'"c\"\$\n"d\ e '' \.x -D$G=(1) #`]: 'a  bc"$\\nd e  \\.x -D$G=(1) #\n',
    [quoteArgv(["echo", "it's *", "$(a)"])]: "it's * $(a)\n",
  }));

Deno.test("lists run from the left", () =>
  expectOutputs({ "false && echo a || echo b; true || echo c && echo d": "b\nd\n" }));

Deno.test("redirections apply in order, to tools and programs alike", async () => {
  for (const talk of ["talk", TALK]) {
    await expectOutputs({
      [`${talk} 2>&1`]: "123",
      [`${talk} 2>& 1 | cat`]: "123",
      [`${talk} 2>&1 | tr 1 x`]: "x23",
      [`${talk} >f 2>&1; cat f`]: "123",
      [`${talk} 2>&1 >f | cat - f`]: "213",
      [`${talk} &>f; ${talk} 2>>f >/dev/null; cat < f`]: "1232",
      [`${talk} >&2 | cat`]: "",
    });
  }
});

Deno.test("globs give sorted absolute paths, or stay as they are", () =>
  expectOutputs({ "echo *.c '*'.c -x=* ?/[!x]*": "./a.c ./b.c *.c -x=* ./d/e\n" }, {
    "b.c": "",
    "a.c": "",
    ".h.c": "",
    "d/e": "",
  }));

Deno.test("the shell's state lasts across lines", () =>
  expectOutputs({
    "cd d\ncat e": "e",
    "pushd d\npopd\ncat d/e": "e",
    "export A=1\nenv B=2 sh -c 'echo $A$B'; env -i C=3 env": "12\nC=3\n",
    "umask 077\ntouch f\nls -l f | cut -c1-10": "-rw-------\n",
    "ulimit -n 50\nsh -c 'ulimit -n'": "50\n",
    "echo -n a b > f\necho %{readfile:f}!": "a b!\n",
  }, { "d/e": "e" }));

Deno.test("pipefail decides whether an early failure counts", async () => {
  await expectEndings({ "false | true": "exit", "! false | true": "pass" });
  await expectEndings({ "false | true": "pass", "true | false": "exit" }, { pipefail: false });
});

Deno.test("nothing turns a gap, a missing program or a tool's crash into a pass", async () => {
  const files = { "script": "#!/no/such/interpreter\n" };
  const endings = {
    lacking: "not-implemented",
    absent: "missing",
    opt: "crash",
    "cat < absent": "crash",
    "./script": "crash",
  };
  for (const [command, ending] of Object.entries(endings)) {
    for (
      const form of [
        "not @",
        "not --crash @",
        "! @",
        "@ || true",
        "@; true",
        "not env A=1 @",
        "@ | true",
      ]
    ) {
      const line = `chmod +x script\n${form.replace("@", command)}`;
      await expectEndings({ [line]: ending }, { pipefail: false, files });
    }
  }
});

Deno.test("only not --crash accepts a signal or the crash of a user's tool", () =>
  expectEndings({
    "not sh -c 'kill -KILL $$'": "crash",
    "not --crash sh -c 'kill -KILL $$'": "pass",
    "sh -c 'no-such-program | cat' 2>&1 | grep .": "missing",
    "not broken": "crash",
    "not --crash broken": "pass",
    "not --crash false": "exit",
    "/build/bin/not /build/bin/count 1": "pass",
  }));

Deno.test("a user's tool can run tools and programs", () =>
  expectOutputs({ "echo a | wrap cat | wrap tr a b | wrap grep -o b": "b\n" }));

Deno.test("the deadline stops tools and programs", async () => {
  for (
    const line of [
      "not spin",
      "not sleep 60 || true",
      "sleep 60 | sleep 60",
      "not --crash wrap sleep 60",
    ]
  ) {
    await expectEndings({ [line]: "timeout" }, { deadline: performance.now() + 200 });
  }
});

Deno.test("a background child neither delays the verdict nor outlives the test", async () => {
  const { stdout, ending } = await runLines("sh -c 'sleep 600 & echo $!'");
  assert.equal(ending, "pass");
  assert.match(stdout, /^\d+$/m);
  await untilEnded(stdout);
});

Deno.test("a program sees its name as it was written", () =>
  expectOutputs({ "sh -c 'echo $0'": "sh\n", "sh -c 'echo $0' | tr s S": "Sh\n" }));

Deno.test("neighbouring programs are joined by real pipes", () =>
  expectOutputs({
    "yes | head -n 1": "y\n",
    "head -c 3000000 /dev/zero | sh -c 'sleep 0.1; cat' | wc -c | tr -d ' '": "3000000\n",
  }));

Deno.test("a program is fed all of a long input, or may leave it unread", () => {
  const files = { long: "x".repeat(300_000) };
  return expectOutputs(
    { "cat long | wc -c | tr -d ' '": "300000\n", "cat long | head -c1": "x" },
    files,
  );
});

Deno.test("endless output is refused, and what the report keeps is cut", async () => {
  await expectEndings({
    "not flood | count 0": "not-implemented",
    "not yes | count 0": "not-implemented",
    "not yes 2>&1 | count 0": "not-implemented",
  });
  const { stdout } = await runLines("head -c 3000000 /dev/zero");
  assert(stdout.length < 2e6 && stdout.endsWith("[cut at 1 MiB]\n"));
});

Deno.test("syntax that the shell lacks is refused by name", async () => {
  const refusals = {
    "(echo a)": "subshells",
    "echo $(a)": "command substitutions",
    "echo `a`": "backticks",
    "echo $PATH": "variables",
    "A=1 true": "assignments",
    "for a in b": "'for'",
    "sleep 1 &": "background",
    "cat <<E": "here-documents",
    "diff <(a) b": "process substitutions",
    "true 3>f": "redirections",
    "echo 'a": "closing quote",
    "true |": "expected a command",
    "cd a | true": "pipeline",
  };
  for (const [line, name] of Object.entries(refusals)) {
    await assert.rejects(
      runLines(line),
      (error) => error instanceof ShellSyntaxError && error.message.includes(name),
      line,
    );
  }
});

Deno.test("an awkward path reaches the command whole, in and out of quotes", async () => {
  const sourcePath = '/a b/it\'s "%s" $PATH `x` *\\;\xC3\xA0/%t.ll';
  const script = parseScript(
    `RUN: printf '%%s\\n' %s '%s' "%s"; sh -c 'printf "%%s\\n" %s "%s"'; sh -c "printf '%%s\\n' %s"`,
    "t.ll",
  );
  const options = { sourcePath, tempBase: "/t", substitutions: [], features: new Set<string>() };
  assert.equal(
    (await runLines(expandScript(script, options)[0].text)).stdout,
    `${sourcePath}\n`.repeat(6),
  );
});
