// What a tool throws to end with no verdict. `not` inverts neither, so a gap in lowlit can never
// turn into a pass.

import type { Bytes } from "./bytes.ts";

/** A real LLVM flag, pass or construct that lowlit lacks. */
export class NotImplemented extends Error {
  /**
   * @param what Names the gap the same way each time ("pass licm"), since reports group by it.
   * @param place Where the input asks for it, such as `a.ll:3:7`.
   */
  constructor(readonly what: Bytes, readonly place?: Bytes) {
    super(`not implemented: ${what}`);
  }
}

/** Input past one of lowlit's stated limits. LLVM might accept it, so it gets no verdict either. */
export class LimitExceeded extends NotImplemented {
  /** @param what Says what is too large and quotes the limit: "types nested over 256 deep". */
  constructor(what: Bytes, place?: Bytes) {
    super(what, place);
    this.message = `limit exceeded: ${what}`;
  }
}
