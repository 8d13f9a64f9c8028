import { createOpt, type CustomPass, type LitConfig } from "@lowlit/lowlit";

/** Turns a multiplication by a power of two into a shift. */
const multiplyToShift: CustomPass = {
  name: "multiply-to-shift",
  run(fn) {
    for (const instruction of fn.instructions()) {
      if (instruction.opcode !== "mul") continue;
      const [value, { constant: factor }] = instruction.operands;
      if (typeof factor !== "bigint" || factor <= 0n || (factor & (factor - 1n)) !== 0n) continue;
      const builder = instruction.before();
      const distance = builder.constant(value.type, factor.toString(2).length - 1);
      instruction.replaceWith(builder.binary("shl", value, distance, "shifted"));
    }
  },
};

export default { tools: { opt: createOpt([multiplyToShift]) } } satisfies LitConfig;
