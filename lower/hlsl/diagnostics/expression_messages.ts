// What checking reports of expressions, conversions and calls, in Clang's words.

import { error, note, optionalWarning, warning } from "./message.ts";

export const EXPRESSION_MESSAGES = {
  badSuffix: error("invalid suffix '%0' on %1 constant"),
  literalTooLarge: error("integer literal is too large to be represented in any integer type"),
  notIntegerConstant: error("expression is not an integral constant expression"),
  notValue: error("'%0' does not refer to a value"),
  functionNotCalled: error(
    "reference to overloaded function could not be resolved; did you mean to call it?",
  ),
  enclosingLocal: error("reference to local variable '%0' declared in enclosing function"),
  thisOutsideMethod: error("invalid use of 'this' outside of a non-static member function"),
  fieldWithoutObject: error("invalid use of non-static data member '%0'"),
  methodWithoutObject: error("call to non-static member function without an object argument"),
  notStruct: error("member reference base type %0 is not a structure or union"),
  traitArgumentCount: error("type trait requires %0 argument%1; have %2"),
  incompleteInTrait: error("incomplete type %0 used in type trait expression"),
  sizeOfIncomplete: error("invalid application of 'sizeof' to an incomplete type %0"),

  illegalComponent: error("illegal vector component name '%0'"),
  componentOutOfRange: error("vector component access exceeds type %0"),
  longVectorSwizzle: error("invalid swizzle '%0' on vector of over 4 elements"),
  swizzleTooLong: error(
    "vector component access has invalid length %0; supported lengths are: 1, 2, 3, 4",
  ),
  badMatrixMember: error("invalid matrix member '%0' expected %1"),
  matrixMemberOutOfRange: error("matrix %0 index %1 is out of bounds of %0s size %2"),
  matrixIndexOutOfRange: error("matrix %0 index is outside the allowed range [0, %1)"),
  arrayIndexOutOfRange: warning("array index %0 is %1", "array-bounds"),
  indexNotInteger: error("array subscript is not an integer"),
  notSubscriptable: error("subscripted value is not an array, pointer, or vector"),
  noSubscript: error("type %0 does not provide a subscript operator"),
  noViableSubscript: error("no viable overloaded operator[] for type %0"),

  badUnaryOperand: error("invalid argument type %0 to unary expression"),
  cannotStep: error("cannot %0 value of type %1"),
  badOperands: error("invalid operands to binary expression (%0 and %1)"),
  incompatibleOperands: error("incompatible operand types (%0 and %1)"),
  notAssignable: error("expression is not assignable"),
  duplicateComponents: error("%0 is not assignable (contains duplicate components)"),
  readOnly: error("read-only variable is not assignable"),
  assignsConstResult: error(
    "cannot assign to return value because function '%0' returns a const value",
  ),
  assignsConstVariable: error("cannot assign to variable '%0' with const-qualified type %1"),
  declaredConstHere: note("variable '%0' declared const here"),
  assignsGlobalResource: error("assignment to global resource variable '%0' is not allowed"),
  variableDeclaredHere: note("variable '%0' is declared here"),
  incompatibleAssignment: error("assigning to %0 from incompatible type %1"),
  noViableAssignment: error("no viable overloaded '='"),

  cannotInitialize: error("cannot initialize %0 of type %1 with an %2 of type %3"),
  notContextuallyBool: error("value of type %0 is not contextually convertible to 'bool'"),
  noCast: error("no matching conversion for C-style cast from %0 to %1"),
  castNotAllowed: error("C-style cast from %0 to %1 is not allowed"),
  initializerCount: error("too %0 initializers in list for type %1 (expected %2 but found %3)"),
  noConstructor: error("no matching constructor for initialization of %0"),
  excessElements: error("excess elements in scalar initializer"),
  truncatesVector: warning(
    "implicit conversion truncates vector: %0 to %1",
    "vector-conversion",
    "conversion",
  ),
  truncatesMatrix: warning(
    "implicit conversion truncates matrix: %0 to %1",
    "matrix-conversion",
    "conversion",
  ),
  vectorToScalar: warning("implicit conversion turns vector to scalar: %0 to %1", "conversion"),
  matrixToScalar: warning("implicit conversion turns matrix to scalar: %0 to %1", "conversion"),
  floatToInteger: warning(
    "implicit conversion turns floating-point number into integer: %0 to %1",
    "float-conversion",
    "conversion",
  ),
  integerToFloat: warning(
    "implicit conversion from %0 to %1 may lose precision",
    "implicit-int-float-conversion",
    "conversion",
  ),
  losesFloatPrecision: warning(
    "implicit conversion loses floating-point precision: %0 to %1",
    "implicit-float-conversion",
    "conversion",
  ),
  losesIntegerPrecision: warning(
    "implicit conversion loses integer precision: %0 to %1",
    "implicit-int-conversion",
    "conversion",
  ),
  changesSignedness: warning(
    "implicit conversion changes signedness: %0 to %1",
    "sign-conversion",
    "conversion",
  ),
  widensFloat: optionalWarning(
    "implicit conversion increases floating-point precision: %0 to %1",
    "double-promotion",
  ),

  notCallable: error("called object type %0 is not a function or function pointer"),
  noMatchingFunction: error("no matching function for call to '%0'"),
  noMatchingMethod: error("no matching member function for call to '%0'"),
  ambiguousCall: error("call to '%0' is ambiguous"),
  ambiguousMethodCall: error("call to member function '%0' is ambiguous"),
  ambiguousOperator: error("use of overloaded operator '%0' is ambiguous"),
  candidate: note("candidate %0"),
  constObject: error(
    "'this' argument to member function '%0' has type %1, but function is not marked const",
  ),
  outArgumentNotLvalue: error("cannot bind non-lvalue argument '%0' to %1 parameter"),
  outArgumentExtended: error("illegal scalar extension cast on argument '%0' to %1 paramemter"),
  deprecatedForIntegers: warning(
    "'%0' is deprecated: In 202x int lowering for %0 is deprecated. Explicitly cast parameters to float types.",
    "deprecated-declarations",
  ),
  deprecatedForDoubles: warning(
    "'%0' is deprecated: In 202x 64 bit API lowering for %0 is deprecated. Explicitly cast parameters to 32 or 16 bit types.",
    "deprecated-declarations",
  ),
  atomicOnPrivate: error(
    "1st argument to atomic builtin must reference groupshared or device memory (was %0)",
  ),
  shortensInteger: warning(
    "implicit conversion loses integer precision: %0 to %1",
    "shorten-64-to-32",
    "implicit-int-conversion",
    "conversion",
  ),
  floatToBool: warning(
    "implicit conversion turns floating-point number into bool: %0 to %1",
    "implicit-conversion-floating-point-to-bool",
    "conversion",
  ),
  changesLiteral: warning(
    "implicit conversion from %0 to %1 changes value from %2 to %3",
    "literal-conversion",
    "conversion",
  ),
  changesConstant: warning(
    "implicit conversion from %0 to %1 changes value from %2 to %3",
    "constant-conversion",
    "conversion",
  ),
  roundsConstant: warning(
    "implicit conversion from %0 to %1 changes value from %2 to %3",
    "implicit-const-int-float-conversion",
    "implicit-int-float-conversion",
    "conversion",
  ),
  matrixCast: error("conversion between matrix types %0 and %1 of different size is not allowed"),
  groupsharedCopied: warning(
    "passing groupshared variable to a parameter annotated with inout. See 'groupshared' parameter annotation added in 202x",
    "hlsl-availability",
  ),
  deprecatedForShapes: warning(
    "'%1' is deprecated: In 202x mismatched vector/scalar lowering for %0 is deprecated. Explicitly cast parameters.",
    "deprecated-declarations",
  ),
  literalIsUnsigned: warning(
    "integer literal is too large to be represented in a signed integer type, interpreting as unsigned",
    "implicitly-unsigned-literal",
  ),
  floatTooLarge: warning(
    "magnitude of floating-point constant too large for type '%0'; maximum is %1",
    "literal-range",
  ),
  readsVariable: note("read of non-%1 variable '%0' is not allowed in a constant expression"),
  readsParameter: note(
    "function parameter '%0' with unknown value cannot be used in a constant expression",
  ),
  variableHere: note("declared here"),
  incompleteType: error("incomplete type %0 where a complete type is required"),
  matrixAccessorOutOfRange: error(
    "matrix %0 element accessor is out of bounds of %1 based indexing",
  ),
  matrixSwizzleTooLong: error("matrix swizzle length must be between 1 and 4 but is %0"),
  matrixIndexNotInteger: error("matrix %0 index is not an integer"),
  assignsCast: error("assignment to cast is illegal, lvalue casts are not supported"),
  returnsConst: note("function '%0' which returns const-qualified type '%1' declared here"),
  separatedSubscripts: error(
    "matrix row and column subscripts cannot be separated by any expression",
  ),
  argumentCount: error("too %0 arguments to function call, %1"),
  passedTo: note("passing argument to parameter%0 here"),
  noViableConversion: error("no viable conversion from %0 to %1"),
};
