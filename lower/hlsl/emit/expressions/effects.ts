import { type Expr, isWriteBack } from "../../typed/tree.ts";

/** Whether evaluating an expression surely writes nothing, so that Clang's order of doing so is as good as any. */
export function isReadOnly(expr: Expr): boolean {
  switch (expr.kind) {
    case "literal":
    case "variable":
    case "this":
      return true;
    case "field":
    case "swizzle":
      return isReadOnly(expr.base);
    case "index":
      return isReadOnly(expr.base) && isReadOnly(expr.index);
    case "cast":
    case "unary":
      return isReadOnly(expr.operand);
    case "binary":
      return isReadOnly(expr.left) && isReadOnly(expr.right);
    case "call":
      // A resource's `operator[]` only gives an address.
      return expr.space === "device" && expr.object !== undefined && isReadOnly(expr.object) &&
        expr.args.every((arg) => !isWriteBack(arg) && isReadOnly(arg));
    default:
      return false;
  }
}
