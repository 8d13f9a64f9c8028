import { deepEqual, notEqual, throws } from "node:assert/strict";
import { MESSAGES } from "../../../lower/validate/rules.ts";
import { GROUPS } from "./rule_cases.ts";
import { rulesBrokenBy, shaderText } from "./shader.ts";

for (const [group, cases] of Object.entries(GROUPS)) {
  Deno.test(`the validator's rules on ${group}`, () => {
    for (const [rules, changes] of cases) {
      const text = shaderText(typeof changes === "string" ? { body: changes } : changes);
      notEqual(text, shaderText({}));
      const expected = rules.split(" ").filter(Boolean).sort();
      deepEqual([rulesBrokenBy(text).sort(), changes], [expected, changes]);
    }
  });
}

Deno.test("every rule on a module has a case that breaks it", () => {
  const broken = Object.values(GROUPS).flat().flatMap(([rules]) => rules.split(" "));
  const ofModules = Object.keys(MESSAGES).filter((rule) => !/^CONTAINER|PROGRAMVERSION/.test(rule));
  deepEqual(ofModules.filter((rule) => !broken.includes(rule)), []);
});

Deno.test("an experimental op gets no verdict where the shader model allows it", () => {
  const text = shaderText({ body: "call void @dx.op.nop(i32 2147483648)", minor: 10 });
  throws(() => rulesBrokenBy(text), /not implemented: validation of experimental ops/);
});
