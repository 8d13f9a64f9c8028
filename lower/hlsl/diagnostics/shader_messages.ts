// What checking reports of attributes, entry points, registers and root signatures, in Clang's words.

import { error, note, optionalWarning, warning } from "./message.ts";

export const SHADER_MESSAGES = {
  ignoredAttribute: warning("'%0' attribute only applies to %1", "ignored-attributes"),
  misplacedAttribute: error("'%0' attribute only applies to %1"),
  attributeOnDeclaration: error("'%0' attribute cannot be applied to a declaration"),
  incompatibleAttributes: error("'%0' attribute is not compatible with '%1' attribute"),
  attributeArgumentCount: error("'%0' attribute takes %1"),
  attributeNeedsArguments: error("'%0' attribute requires exactly %1 arguments"),
  attributeNeedsString: error("expected string literal as argument of '%0' attribute"),
  attributeNeedsModel: error("attribute '%0' requires shader model %1 or greater"),
  attributeMismatch: error("'%0' attribute parameters do not match the previous declaration"),
  unsupportedArgument: error("'%0' attribute argument not supported: %1"),
  notPositive: error("invalid value '%0'; must be positive"),

  stageMismatch: error("'shader' attribute on entry function does not match the target profile"),
  missingThreads: error("missing numthreads attribute for %0 shader entry"),
  threadsInStage: error(
    "attribute 'numthreads' is unsupported in '%0' shaders, requires one of the following: compute, amplification, mesh",
  ),
  tooManyThreads: error("argument '%0' to numthreads attribute cannot exceed %1"),
  groupTooLarge: error("total number of threads cannot exceed %0"),
  badWaveSize: error(
    "'WaveSize' attribute requires an integer argument which is a constant power of two between 4 and 128 inclusive; provided argument was %0",
  ),
  badWaveRange: error(
    "'WaveSize' attribute argument is invalid: min must not be greater than max, and the preferred size must lie between them",
  ),
  computeResult: error("a compute shader has no outputs"),
  missingSemantic: error(
    "semantic annotations must be present for all parameters of an entry function or patch constant function",
  ),
  semanticInCompute: error("attribute '%0' is unsupported in 'compute' shaders"),
  semanticType: error("attribute '%0' only applies to a field or parameter of type '%1'"),
  onlyAvailable: error("'%0' is only available %1on Shader Model %2 or newer", "hlsl-availability"),
  unavailable: error("'%0' is unavailable", "hlsl-availability"),
  introducedIn: note(
    "'%0' has been marked as being introduced in Shader Model %1 here, but the deployment target is Shader Model %2",
  ),

  invalidInBuffer: error("invalid declaration inside cbuffer"),
  misplacedRegister: error(
    "'register' attribute only applies to cbuffer/tbuffer and external global variables",
  ),
  misplacedPackOffset: error(
    "'packoffset' attribute only applies to shader constant in a constant buffer",
  ),
  badSpace: error(
    "invalid space specifier '%0' used; expected 'space' followed by an integer, like space1",
  ),
  badRegisterType: error("binding type '%0' is invalid"),
  badRegisterNumber: error("register number should be an integer"),
  registerTooLarge: error("register number should not exceed 4294967295"),
  registerMismatch: error("binding type '%0' only applies to %1"),
  duplicateRegister: error("binding type '%0' cannot be applied more than once"),
  unusedRegister: warning(
    "binding type '%0' only applies to types containing such resources",
    "legacy-constant-register-binding",
  ),
  spaceOnConstant: error("register space cannot be specified on global constants"),
  implicitBinding: optionalWarning(
    "resource has implicit register binding",
    "hlsl-implicit-binding",
  ),
  badPackOffset: error("invalid resource class specifier for packoffset, expected 'c'"),
  packOffsetCrossesRow: error("packoffset cannot cross register boundary"),
  packOffsetMisaligned: error("packoffset at 'y' does not match alignment %0 required by its type"),
  packOffsetOverlap: error("packoffset overlap between '%0', '%1'"),
  mixedPackOffsets: warning(
    "cannot mix packoffset elements with nonpackoffset elements in a cbuffer",
    "mix-packoffset",
  ),

  badRootParameter: error("invalid parameter of %0"),
  badRootValue: error("invalid value of %0"),
  repeatedRootParameter: error("specified the same parameter '%0' multiple times"),
  missingRootParameter: error("did not specify mandatory parameter '%0'"),
};
