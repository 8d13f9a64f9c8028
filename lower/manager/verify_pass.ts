import { verifyModule } from "../verify/verify_module.ts";
import type { ModulePass } from "./pass.ts";

/** Stops at a broken module. */
export const verify: ModulePass = {
  name: "verify",
  title: "VerifierPass",
  keeps: "all",
  run({ module, log, errors }) {
    const complaints = verifyModule(module);
    log.write(complaints);
    if (complaints) errors.fatal("Broken module found, compilation aborted!");
  },
};
