// The records of LLVM 3.7's debug info. Each starts with a field that says whether the node is
// distinct. The others are `name` for a reference to metadata, and `name:type` for a number.

/** How a number is stored and printed. A `rotated` one has its sign in the lowest bit. */
export type NumberType =
  | "unsigned"
  | "signed"
  | "rotated"
  | "bool"
  | "tag"
  | "flags"
  | "encoding"
  | "language"
  | "virtuality";

export interface DebugField {
  readonly name: string;
  /** Undefined for a reference. */
  readonly type: NumberType | undefined;
}

export interface DebugLayout {
  readonly kind: string;
  readonly code: number;
  readonly fields: readonly DebugField[];
}

export const LOCATION_CODE = 7;
/** Its fields are the elements of the expression. */
export const EXPRESSION_CODE = 29;

export const VariableTag = { automatic: 0x100, argument: 0x101 } as const;
/** The only operations of an expression, which take no, one and two arguments. */
export const OldOperation = { deref: 0x06n, plus: 0x22n, bitPiece: 0x9Dn } as const;

/** The fields of a subprogram that are now among its `spFlags`. */
export const SUBPROGRAM_FLAGS: Readonly<Record<string, string>> = {
  isLocal: "LocalToUnit",
  isDefinition: "Definition",
  isOptimized: "Optimized",
};

const LINE = "line:unsigned";
const SIZE = "size:unsigned align:unsigned";
const TYPE = `tag:tag name file ${LINE} scope baseType ${SIZE} offset:unsigned flags:flags`;
const SYMBOL = `scope name linkageName file ${LINE} type isLocal:bool isDefinition:bool`;

const ROWS: Readonly<Record<string, readonly [code: number, fields: string]>> = {
  DILocation: [LOCATION_CODE, `${LINE} column:unsigned scope inlinedAt`],
  DISubrange: [13, "count:signed lowerBound:rotated"],
  DIEnumerator: [14, "value:rotated name"],
  DIBasicType: [15, `tag:tag name ${SIZE} encoding:encoding`],
  DIFile: [16, "filename directory"],
  DIDerivedType: [17, `${TYPE} extraData`],
  DICompositeType: [
    18,
    `${TYPE} elements runtimeLang:language vtableHolder templateParams identifier`,
  ],
  DISubroutineType: [19, "flags:flags types"],
  DICompileUnit: [
    20,
    `language:language file producer isOptimized:bool flags runtimeVersion:unsigned
    splitDebugFilename emissionKind:unsigned enums retainedTypes subprograms globals imports
    dwoId:unsigned`,
  ],
  DISubprogram: [
    21,
    `${SYMBOL} scopeLine:unsigned containingType virtuality:virtuality virtualIndex:unsigned
    flags:flags isOptimized:bool function templateParams declaration variables`,
  ],
  DILexicalBlock: [22, `scope file ${LINE} column:unsigned`],
  DILexicalBlockFile: [23, "scope file discriminator:unsigned"],
  DINamespace: [24, `scope file name ${LINE}`],
  DITemplateTypeParameter: [25, "name type"],
  DITemplateValueParameter: [26, "tag:tag name type value"],
  DIGlobalVariable: [27, `${SYMBOL} variable declaration`],
  DILocalVariable: [28, `tag:tag scope name file ${LINE} type arg:unsigned flags:flags`],
  DIObjCProperty: [30, `name file ${LINE} setter getter attributes:unsigned type`],
  DIImportedEntity: [31, `tag:tag scope entity ${LINE} name`],
  DIModule: [32, "scope name configMacros includePath isysroot"],
};

/** By the kind of node. */
export const DEBUG_LAYOUTS: ReadonlyMap<string, DebugLayout> = new Map(
  Object.entries(ROWS).map(([kind, [code, row]]) => {
    const fields = row.split(/\s+/).map((word) => {
      const [name, type] = word.split(":");
      return { name, type: type as NumberType | undefined };
    });
    return [kind, { kind, code, fields }];
  }),
);
