// The fields of every kind of debug node. The rows are text, read when a kind is first met, because
// most modules have no debug info.
//
//   row   = operands in numbering order "|" fields in printing order
//   field = name {mark} [":" type] ["=" default]
//   mark  = "*" required | "+" required and not null | "!" printed even at its default
//   type  = node (the default) | text | bool | uN | int | size | bound | i64
//         | a set of codes.ts
//
// A `size` or a `bound` is a number or a node. An `i64` is a node that may be written as a number.
// The default "none" makes any written value print.

import type { DebugCodeSet } from "./codes.ts";

const BOUNDS = "lowerBound:bound upperBound:bound stride:bound";
const PLACE = "name:text scope file line:u32";
const TYPE_OPERANDS = "file scope name size offset";

const ROWS: ReadonlyMap<string, string> = new Map(Object.entries({
  DIAssignID: "|",
  DIBasicType: `name size | tag:tag=DW_TAG_base_type name:text size:size align:u32 dataSize:u32
    encoding:encoding num_extra_inhabitants:u32 flags:flags`,
  DICommonBlock: "scope declaration name file | scope*! declaration! name:text file line:u32",
  DICompileUnit: `file producer flags splitDebugFilename enums retainedTypes globals imports macros
    sysroot sdk | language:language sourceLanguageName:languageName
    sourceLanguageVersion:u32 file+! producer:text isOptimized!:bool flags:text
    runtimeVersion!:u32 splitDebugFilename:text emissionKind!:emission enums retainedTypes globals
    imports macros dwoId:u64 splitDebugInlining:bool=true debugInfoForProfiling:bool
    nameTableKind:nameTable rangesBaseAddress:bool sysroot:text sdk:text`,
  DICompositeType: `${TYPE_OPERANDS} baseType elements vtableHolder templateParams identifier
    discriminator dataLocation associated allocated rank annotations specification bitStride |
    tag*!:tag ${PLACE} baseType size:size align:u32 offset:size num_extra_inhabitants:u32
    flags:flags elements runtimeLang:language vtableHolder templateParams identifier:text
    discriminator dataLocation associated allocated rank:bound annotations specification
    enumKind:enumKind=none bitStride`,
  DIDerivedType: `${TYPE_OPERANDS} baseType extraData annotations | tag*!:tag ${PLACE} baseType*!
    size:size align:u32 offset:size flags:flags extraData dwarfAddressSpace:u32=none annotations
    ptrAuthKey:u3 ptrAuthIsAddressDiscriminated:bool=none ptrAuthExtraDiscriminator:u16
    ptrAuthIsaPointer:bool=none ptrAuthAuthenticatesNullValues:bool=none`,
  DIEnumerator: "name | name*!:text value*!:int isUnsigned:bool",
  DIFile: `filename directory checksum source | filename*!:text directory*!:text
    checksumkind:checksum checksum:text source:text`,
  DIFixedPointType: `name size | tag:tag=DW_TAG_base_type name:text size:size align:u32
    encoding:encoding flags:flags kind!:fixedPoint factor:int numerator:int denominator:int`,
  DIGenericSubrange: `count lowerBound upperBound stride | count:bound ${BOUNDS}`,
  DIGlobalVariable: `scope name file type linkageName declaration templateParams annotations |
    name:text linkageName:text scope! file line:u32 type isLocal!:bool isDefinition!:bool=true
    declaration templateParams align:u32 annotations`,
  DIGlobalVariableExpression: "var expr | var* expr*",
  DIImportedEntity: `scope entity name file elements | tag*!:tag name:text scope*! entity file
    line:u32 elements`,
  DILabel: `scope name file | scope+! name*:text file* line*:u32 column:u16 isArtificial:bool
    coroSuspendIdx:u32=none`,
  DILexicalBlock: "file scope | scope+! file line:u32 column:u16",
  DILexicalBlockFile: "file scope | scope+! file discriminator*!:u32",
  DILocalVariable: `scope name file type annotations | name:text arg:u16 scope+! file line:u32 type
    flags:flags align:u32 annotations`,
  DILocation: `scope inlinedAt | line!:u32 column:u16 scope+! inlinedAt isImplicitCode:bool
    atomGroup:u64 atomRank:u8`,
  DIMacro: "name value | type*!:macro line:u32 name*:text value:text",
  DIMacroFile: "file nodes | type:macro=DW_MACINFO_start_file line:u32 file*! nodes",
  DIModule: `file scope name configMacros includePath apinotes | scope*! name*:text
    configMacros:text includePath:text apinotes:text file line:u32 isDecl:bool`,
  DINamespace: "scope name | name:text scope*! exportSymbols:bool",
  DIObjCProperty: `name file getter setter type | name:text file line:u32 setter:text getter:text
    attributes:u32 type`,
  DIStringType: `name size stringLength stringLengthExpression stringLocationExpression |
    tag:tag=DW_TAG_string_type name:text stringLength stringLengthExpression
    stringLocationExpression size:size align:u32 encoding:encoding`,
  DISubprogram: `file scope name linkageName type unit declaration retainedNodes containingType
    templateParams thrownTypes annotations targetFuncName | name:text linkageName:text scope! file
    line:u32 type scopeLine:u32 containingType virtualIndex:u32 thisAdjustment:int flags:flags
    spFlags:subprogramFlags=none unit templateParams declaration retainedNodes thrownTypes
    annotations targetFuncName:text keyInstructions:bool
    isLocal:bool isDefinition:bool=true isOptimized:bool virtuality:virtuality`,
  DISubrange: `count lowerBound upperBound stride | count:bound ${BOUNDS}`,
  DISubrangeType: `${TYPE_OPERANDS} baseType lowerBound upperBound stride bias | ${PLACE} size:size
    align:u32 flags:flags baseType! lowerBound:i64 upperBound:i64 stride:i64 bias:i64`,
  DISubroutineType: "types | flags:flags cc:convention types*!",
  DITemplateTypeParameter: "name type | name:text type*! defaulted:bool",
  DITemplateValueParameter: `name type value | tag:tag=DW_TAG_template_value_parameter name:text
    type defaulted:bool value*!`,
  GenericDINode: "header | tag*!:tag header:text operands:list",
}));

/** How a field's value is written. A `list` is the operands after the named ones. */
export type FieldType =
  | DebugCodeSet
  | `u${number}`
  | "node"
  | "text"
  | "bool"
  | "int"
  | "size"
  | "bound"
  | "i64"
  | "list";

export interface Field {
  readonly name: string;
  readonly type: FieldType;
  readonly isRequired: boolean;
  readonly isNeverNull: boolean;
  readonly alwaysPrints: boolean;
  /** As it would print. Undefined for the type's zero. */
  readonly initial: string | undefined;
  /** Its place among the operands, or -1. */
  readonly operand: number;
}

export interface Schema {
  readonly operandNames: readonly string[];
  /** In printing order. */
  readonly fields: ReadonlyMap<string, Field>;
}

const schemas = new Map<string, Schema>();

/** Undefined for a name that is no kind of node with fields. */
export function schemaOf(kind: string): Schema | undefined {
  const row = ROWS.get(kind);
  if (row === undefined || schemas.has(kind)) return schemas.get(kind);
  const [operandNames, words] = row.split("|").map((part) => part.split(/\s+/).filter(Boolean));
  const fields = new Map(words.map((word) => {
    const [, name, marks, type = "node", initial] = /^(\w+)([*+!]*)(?::(\w+))?(?:=(\w+))?$/.exec(
      word,
    )!;
    const field: Field = {
      name,
      type: type as FieldType,
      isRequired: /[*+]/.test(marks),
      isNeverNull: marks.includes("+"),
      alwaysPrints: marks.includes("!"),
      initial,
      operand: operandNames.indexOf(name),
    };
    return [name, field];
  }));
  schemas.set(kind, { operandNames, fields });
  return schemas.get(kind);
}
