// Opcodes and predicates are their keywords, so they need no table to be parsed or printed.
// deno-fmt-ignore-file

export const BINARY_OPCODES = [
  "add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor",
  "fadd", "fsub", "fmul", "fdiv", "frem",
] as const;
export type BinaryOpcode = typeof BINARY_OPCODES[number];

export function isCommutative(opcode: Opcode): boolean {
  return /^(f?add|f?mul|and|or|xor)$/.test(opcode);
}

export const CAST_OPCODES = [
  "trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp", "ptrtoint",
  "inttoptr", "bitcast", "addrspacecast",
] as const;
export type CastOpcode = typeof CAST_OPCODES[number];

/** In the order of their codes, which start at 32. */
export const INTEGER_PREDICATES = [
  "eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle",
] as const;
export type IntegerPredicate = typeof INTEGER_PREDICATES[number];

/** In the order of their codes, whose bits mean equal, greater, less and unordered. */
export const FLOAT_PREDICATES = [
  "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
  "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
] as const;
export type FloatPredicate = typeof FLOAT_PREDICATES[number];

/** In the order of their bitcode codes. */
export const ATOMIC_OPERATIONS = [
  "xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub",
  "fmax", "fmin", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum",
] as const;
export type AtomicOperation = typeof ATOMIC_OPERATIONS[number];

/** In the order of their bitcode codes, which start at 1. */
export const ORDERINGS = [
  "unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst",
] as const;
export type Ordering = typeof ORDERINGS[number];

export const TERMINATOR_OPCODES = [
  "ret", "br", "switch", "indirectbr", "invoke", "callbr", "resume", "catchswitch", "catchret",
  "cleanupret", "unreachable",
] as const;

export type Opcode =
  | BinaryOpcode
  | CastOpcode
  | typeof TERMINATOR_OPCODES[number]
  | "fneg"
  | "freeze"
  | "icmp"
  | "fcmp"
  | "select"
  | "phi"
  | "call"
  | "alloca"
  | "load"
  | "store"
  | "getelementptr"
  | "fence"
  | "cmpxchg"
  | "atomicrmw"
  | "extractelement"
  | "insertelement"
  | "shufflevector"
  | "extractvalue"
  | "insertvalue"
  | "va_arg"
  | "landingpad"
  | "catchpad"
  | "cleanuppad";
