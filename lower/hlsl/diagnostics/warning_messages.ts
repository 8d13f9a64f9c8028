// The warnings that Clang gives by default of code that is valid but likely a mistake.

import { error, note, warning } from "./message.ts";

export const WARNING_MESSAGES = {
  unusedResult: warning("expression result unused", "unused-value"),
  unusedLeftOperand: warning("left operand of comma operator has no effect", "unused-value"),
  unusedComparison: warning("%0 comparison result unused", "unused-comparison", "unused-value"),
  useOperator: note("use '%0' to turn this %1 into %2"),
  assignmentAsCondition: warning(
    "using the result of an assignment as a condition without parentheses",
    "parentheses",
  ),
  lowerPrecedence: warning(
    "%0 has lower precedence than %1; %1 will be evaluated first",
    "parentheses",
  ),
  shiftPrecedence: warning(
    "%0 has lower precedence than %1; %1 will be evaluated first",
    "shift-op-parentheses",
    "parentheses",
  ),
  negatedLeftSide: warning(
    "logical not is only applied to the left hand side of this comparison",
    "logical-not-parentheses",
    "parentheses",
  ),
  chainedComparison: error(
    "chained comparison 'X %0 Y %1 Z' does not behave the same as a mathematical expression",
    "parentheses",
  ),
  placeParentheses: note("place parentheses around the %0 to %1"),
  addParentheses: note("add parentheses %0"),
  danglingElse: warning(
    "add explicit braces to avoid dangling else",
    "dangling-else",
    "parentheses",
  ),
  emptyBody: warning("%0 has empty body", "empty-body"),
  moveSemicolon: note("put the semicolon on a separate line to silence this warning"),
  byZero: warning("%0 by zero is undefined", "division-by-zero"),
  shiftTooFar: warning("shift count >= width of type", "shift-count-overflow"),
  negativeShift: warning("shift count is negative", "shift-count-negative"),
  integerOverflow: warning("overflow in expression; result is %0 with type %1", "integer-overflow"),
  selfComparison: warning("self-comparison always evaluates to %0", "tautological-compare"),
  switchOnBool: warning("switch condition has boolean value", "switch-bool"),
  unhandledEnumerators: warning("%0", "switch"),
};
