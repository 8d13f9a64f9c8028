// What the preprocessor and the parser report, in Clang's words.

import { error, note, warning } from "./message.ts";

export const SYNTAX_MESSAGES = {
  unclosedMacroParameters: error("missing ')' in macro parameter list"),
  badMacroParameter: error("invalid token in macro parameter list"),
  pasteAtEdge: error("'##' cannot appear at %0 of macro expansion"),
  badPaste: error("pasting formed '%0', an invalid preprocessing token"),
  macroRedefined: warning("'%0' macro redefined", "macro-redefined"),
  unclosedMacroCall: error("unterminated function-like macro invocation"),
  macroArgumentCount: error("too %0 arguments provided to function-like macro invocation"),
  macroDefinedHere: note("macro '%0' defined here"),
  macroNameMissing: error("macro name missing"),
  macroNameNotIdentifier: error("macro name must be an identifier"),
  expectedInCondition: error("expected '%0' in preprocessor expression"),
  expectedConditionValue: error("expected value in expression"),
  badConditionToken: error("invalid token at start of a preprocessor expression"),
  badConditionOperator: error(
    "token is not a valid binary operator in a preprocessor subexpression",
  ),
  conditionDividesByZero: error("division by zero in preprocessor expression"),
  undefinedFunctionMacro: error("function-like macro '%0' is not defined"),
  unterminatedConditional: error("unterminated conditional directive"),
  directiveWithoutIf: error("#%0 without #if"),
  directiveAfterElse: error("#%0 after #else"),
  unknownDirective: error("invalid preprocessing directive"),
  userError: error("%0"),
  userWarning: warning("%0", "#warnings"),
  expectedFileName: error('expected "FILENAME" or <FILENAME>'),
  fileNotFound: error("'%0' file not found"),
  unterminatedComment: error("unterminated /* comment"),

  expected: error("expected %0"),
  expectedSemicolon: error("expected ';' %0"),
  expectedSemantic: error("expected HLSL Semantic identifier"),
  expectedConstruction: error("expected '(' for function-style cast or type construction"),
  toMatch: note("to match this '%0'"),
  extraBrace: error("extraneous closing brace ('}')"),
  unsupportedInHlsl: error("%0 are unsupported in HLSL"),
  unsupportedOperator: error("the '%0' operator is unsupported in HLSL"),
  constructorOrDestructor: error("HLSL does not support constructors or destructors"),
  accessSpecifier: warning("access specifiers are a clang HLSL extension", "hlsl-extensions"),
  oldLanguage: warning(
    "support for HLSL language version %0 is incomplete, recommend using hlsl202x instead",
    "hlsl-dxc-compatability",
  ),
};
