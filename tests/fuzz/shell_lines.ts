// Random shell lines. They stay clear of the differences that docs/moving-from-lit.md lists, and of
// races: a stage that reads a pipe reads all of it, and no pipeline reads a file, or lists a
// directory, that it writes to.

import type { Random } from "../random.ts";

/** The files that each case starts with. Lines write only to `o1`, `o2` and `new`. */
export const FIXTURE: Record<string, string> = {
  "a.txt": "alpha\nbeta 12\n\ngamma  a+b (x)\n#note\nAlpha|beta\n",
  "b.txt": "alpha\nbeta  12\n\ngamma a+b (x)\nAlpha|beta\n",
  "c.dat": "a*b\tab\x01\n^a$ abab\nlast",
  "parts": "head\n#--- one\n1\n//--- deep/two\n2\n",
  "d/e f.txt": "inner\n",
  "d/.hidden": "",
  "o1": "old\n",
};

const FILES = ["a.txt", "b.txt", "c.dat", "'d/e f.txt'", "d/e\\ f.txt"];
const WORD_PARTS = String
  .raw`a b1 -x = , : # ~ ( ) { } [a] $zz 'p§q' "p§q" '' "" x\§y x\' x\" x\\ \.x '\n' "\n" "\"" "\\" "\$" "'" '"' '|' ";" x\> '*' "&&" 2 é %% %{pathsep}`
  .split(" ").map((part) => part.replace("§", " "));
const GLOBS = ["*.txt", "?.*", "d/*", "*/*.txt", "[ab]*", "[!a].t*", "z*", "-o=*", "d/.h*", "./a*"];
const REGEX_PARTS = String
  .raw`a b al ta . .* a* [a-c] [^a] [[:digit:]] [[:space:]]* ^ $ + ? | ( ) \+ \? \| \(a\) \(.\)\1 (a|b) a\{2\} b{1,2} \. \* \w \s \<a \b A 12`
  .split(" ");
const REPLACEMENTS = ["", "X", "[&]", "\\&", "<\\1>", "\\n", "\\/"];
const ADDRESSES = ["", "", "", "2", "$", "/a/", "2,4", "/beta/,/gamma/", "3,$", "/a/!", "2,/a/"];

export function randomScript(random: Random) {
  const some = (most: number, make: () => string) =>
    Array.from({ length: 1 + random.below(most) }, make);
  const pick = (words: string) => random.pick(words.split("|"));
  const file = () => random.pick(FILES);
  const word = () => some(3, () => random.pick(WORD_PARTS)).join("");
  const words = () =>
    some(3, () => random.chance(0.2) ? `${random.pick(GLOBS)} ` : word()).join(" ");
  const regex = () => some(3, () => random.pick(REGEX_PARTS)).join("");
  const sedCommand = () =>
    random.pick(ADDRESSES) +
    (random.chance(0.3)
      ? pick("d|p")
      : `s/${regex()}/${random.pick(REPLACEMENTS)}/${pick("|g|p|gI")}`);

  const filter = () =>
    random.pick([
      () => `grep ${pick("|-v|-E|-F|-i|-c|-n|-x|-vE|-o|-w")} '${regex()}'`,
      () => `grep -e '${regex()}' -e '${regex()}'`,
      () => `sed ${pick("|-n|-E|-e")} '${some(2, sedCommand).join(";")}'`,
      () => pick("cat|sort|tr a-z A-Z|wc -l|tail -n 2"),
    ])();
  const source = () =>
    random.pick([
      () => `printf '[%%s]\\n' ${words()}`,
      () => `cat ${pick("|-v")} ${some(2, file).join(" ")}`,
      () => `sh -c 'echo out; echo err >&2; echo more; exit ${random.below(3)}'`,
      () => `env ${pick("V=1|-u V|V='p q' W=2|-i V=3")} /usr/bin/printenv V`,
      () => pick("true|false|printenv V|pwd|ls -A d"),
      () => `diff ${pick("|-u|-b|-w|-U1|-b -I '#'|--strip-trailing-cr")} ${file()} ${file()}`,
      () => `cmp -s ${file()} ${file()}`,
      () => `count ${random.below(7)} < ${file()}`,
    ])();
  const redirected = (command: string) =>
    `${command} ${pick("> o1|>o2|>> o1|> o1 2>&1|2>&1 > o2|&> o1|>& o2|>o1 2>o2|2>> o1 >>o2")}`;
  const negated = (command: string) => pick("|||||not |! |not not ") + command;

  const pipeline = () => {
    if (random.chance(0.15)) {
      return `echo ${pick("|-n")} ${word()} ${word()} ${pick("> o1|>> o1|>o2")}`;
    }
    if (random.chance(0.2)) {
      return pick(
        "mkdir -p new/x|mkdir new|mkdir new/y/z|rm o1|rm -f o2|rm -rf new|not rm new/q|touch o2|" +
          "cp a.txt o1|cp -r d new|cp d o2|cp a.txt b.txt new|export V=7|split-file parts new|" +
          "split-file --leading-lines parts new|not --crash sh -c 'kill -ABRT $$'|" +
          "not --crash false|sh -c 'kill -KILL $$'|true; pushd d; ls > ../o2; popd|:",
      );
    }
    if (random.chance(0.3)) return negated(redirected(source()));
    // A filter that refuses its pattern reads nothing, so it only ever reads a file.
    const first = random.chance(0.5)
      ? `${filter()} < ${file()}`
      : random.chance(0.3)
      ? `echo ${pick("|-n|-e|-ne")} ${words()}`
      : `${source()} ${pick("|2>&1|2>& 1|2>&1 >/dev/null")}`;
    const rest = some(2, () => negated(pick("cat|sort|tr a-z A-Z|grep a|sed s/a/b/|wc -l")));
    return redirected([negated(first), ...rest].join(random.chance(0.8) ? " | " : "|"));
  };
  const line = () =>
    some(3, pipeline).reduce((left, right) => left + random.pick([" && ", " || ", "; "]) + right);
  return some(3, line);
}
