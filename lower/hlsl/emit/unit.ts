// The module being emitted, and what each function and global of the program has become in it.

import type { Bytes } from "../../../support/bytes.ts";
import { type Qualifier, qualifierAttributes } from "../../dxil/resources/qualifiers.ts";
import { type AttributeList, NO_ATTRIBUTES } from "../../ir/attributes.ts";
import { type Constant, constantBytes, poison, zero } from "../../ir/constants.ts";
import type { Context } from "../../ir/context.ts";
import { FAST_MATH, Flag } from "../../ir/flags.ts";
import { GlobalVariable, IrFunction } from "../../ir/globals.ts";
import type { Module } from "../../ir/module.ts";
import type { Type as IrType } from "../../ir/types.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { functionSymbol, variableSymbol } from "../symbols/mangle.ts";
import { isAggregate } from "../typed/shapes.ts";
import { type Func, SELF, type Space, type Variable } from "../typed/tree.ts";
import { isMember, type Type } from "../typed/types.ts";
import { functionAttributes, returnsInMemory, signatureAttributes } from "./attributes.ts";
import { constantInMemory } from "./constants.ts";
import { ADDRESS_SPACES, IrTypes, statedAlign } from "./ir_types.ts";

export interface EmitOptions {
  readonly isLibrary: boolean;
  /** Whether floating-point instructions may assume that there is no NaN or infinity, and be regrouped. */
  readonly isFast: boolean;
  /** In Clang's IR only its uses show that a sampler compares, and a struct that is in no buffer is packed. */
  readonly followsClang: boolean;
  /** Whether a bool in memory is its lowest bit, and not its being other than 0. */
  readonly truncatesBools?: boolean;
}

export class Unit {
  readonly isFast: boolean;
  readonly context: Context;
  readonly types: IrTypes;
  /** The flags of floating-point instructions. */
  readonly mathFlags: number;
  /** Definitions that were first needed while another was being emitted. */
  readonly deferred: (Func | (() => void))[] = [];
  /** What runs before an entry point: first what binds resources, then the rest, which may read them. */
  readonly binders: IrFunction[] = [];
  readonly initializers: IrFunction[] = [];
  /** By class and symbol. Classes that differ only in a matrix's layout share their symbols. */
  readonly resourceMembers: Map<Type, Map<string, IrFunction>> = new Map();
  /** Clang declares an array or a struct in no `cbuffer` without its padding, though it reads it with that. */
  readonly looseConstants: Set<Variable> = new Set();
  readonly #functions = new Map<Func, IrFunction>();
  readonly #sharedForms = new Map<Func, Func[]>();
  readonly #callAttributes = new Map<Func, AttributeList>();
  readonly #variables = new Map<Variable, GlobalVariable>();
  readonly #strings = new Map<Bytes, GlobalVariable>();

  constructor(
    readonly module: Module,
    readonly reporter: Reporter,
    readonly options: EmitOptions,
  ) {
    this.context = module.context;
    this.isFast = options.isFast;
    this.types = new IrTypes(this.context, module.layout, options.followsClang);
    this.mathFlags = this.isFast ? FAST_MATH & ~Flag.contract : 0;
  }

  functionFor(func: Func): IrFunction {
    const known = this.#functions.get(func);
    if (known) return known;
    const { context, types } = this;
    const { result, resultSpace, linkage, self } = func;
    const pointer = (index: number, space: Space = "private"): IrType =>
      context.pointer(ADDRESS_SPACES[func.sharedParams?.includes(index) ? "groupshared" : space]);
    const params = func.params.map(({ type, direction, space }, index) =>
      direction === "in" && !isAggregate(type) ? types.value(type) : pointer(index, space)
    );
    if (self) params.unshift(pointer(SELF));
    if (returnsInMemory(func)) params.unshift(context.ptr);
    const resultType = resultSpace
      ? context.pointer(ADDRESS_SPACES[resultSpace])
      : returnsInMemory(func)
      ? context.void
      : types.value(result.type);
    const fn = this.module.add(
      new IrFunction(functionSymbol(func), context.function(resultType, params)),
    );
    fn.attributes = signatureAttributes(func, types, this.isFast, false);
    if (func.body && (linkage === "internal" || func.entry)) fn.linkage = "internal";
    else if (linkage !== "exported") fn.visibility = "hidden";
    if (func.body && linkage === "inline" && !func.entry) fn.linkage = "linkonce_odr";
    fn.dsoLocal = linkage !== "exported" || fn.hasLocalLinkage;
    if (isMember(func)) fn.align = 2;
    this.#functions.set(func, fn);
    if (func.body) this.deferred.push(func);
    return fn;
  }

  /** DXIL cannot cast between address spaces, so a function is emitted anew for groupshared objects. */
  sharedForm(func: Func, sharedParams: readonly number[]): Func {
    if (sharedParams.length === 0) return func;
    const forms = this.#sharedForms.get(func) ?? [];
    const known = forms.find((form) => `${form.sharedParams}` === `${sharedParams}`);
    if (known) return known;
    const form: Func = { ...func, sharedParams, linkage: "inline" };
    this.#sharedForms.set(func, [...forms, form]);
    return form;
  }

  addInitializer(name: Bytes): IrFunction {
    const { module, context, isFast } = this;
    const fn = module.add(new IrFunction(name, context.function(context.void, [])));
    fn.setLinkage("internal");
    fn.attributes = {
      ...NO_ATTRIBUTES,
      function: functionAttributes("alwaysinline convergent nounwind", isFast),
    };
    return fn;
  }

  callAttributes(func: Func): AttributeList {
    const known = this.#callAttributes;
    return known.get(func) ??
      known.set(func, signatureAttributes(func, this.types, this.isFast, true)).get(func)!;
  }

  globalFor(variable: Variable): GlobalVariable {
    const known = this.#variables.get(variable);
    if (known) return known;
    const { storage, type, constant, isConst } = variable;
    const isExternal = storage === "constant" || storage === "groupshared";
    const isPadded = storage === "constant" && !this.looseConstants.has(variable);
    const valueType = isPadded ? this.types.constant(type) : this.types.memory(type);
    const space = isExternal ? ADDRESS_SPACES[storage] : 0;
    const global = this.module.add(new GlobalVariable(variableSymbol(variable), valueType, space));
    global.align = statedAlign(type);
    global.dsoLocal = true;
    const isStaticMember = storage === "static" && isMember(variable) && !variable.function;
    if (isExternal || isStaticMember) global.visibility = "hidden";
    else global.linkage = "internal";
    if (storage === "resource") global.initializer = poison(valueType);
    else if (!isExternal) {
      global.initializer = constant
        ? constantInMemory(this.types, type, constant)
        : zero(valueType);
      global.isConstant = Boolean(isConst && constant);
    }
    this.#variables.set(variable, global);
    return global;
  }

  privateConstant(name: Bytes, value: Constant, align: number): GlobalVariable {
    const global = this.module.add(new GlobalVariable(name, value.type));
    global.setLinkage("private");
    return Object.assign(global, {
      initializer: value,
      isConstant: true,
      unnamedAddress: "unnamed_addr",
      align,
    });
  }

  /** @param qualifiers Those of the resource that it names. */
  string(text: Bytes, name: Bytes = ".str", qualifiers?: readonly Qualifier[]): GlobalVariable {
    const key = `${qualifiers} ${text}`;
    const known = this.#strings.get(key);
    if (known) return known;
    const global = this.privateConstant(name, constantBytes(this.context, `${text}\0`), 1);
    if (qualifiers) global.attributes = qualifierAttributes(qualifiers);
    this.#strings.set(key, global);
    return global;
  }
}
