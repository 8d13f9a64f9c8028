// Runs a user's pass on the view of ir_view.ts. Each value has one view, so `===` works on views.

import { fromText, toText } from "../../support/bytes.ts";
import { Builder } from "../edit/builder.ts";
import { ConstantFloat, constantFloat, ConstantInt, constantInt } from "../ir/constants.ts";
import type { Context } from "../ir/context.ts";
import { Call, type Instruction, isInstruction } from "../ir/instructions.ts";
import { intrinsicNamed } from "../ir/intrinsics/declarations.ts";
import {
  BINARY_OPCODES,
  CAST_OPCODES,
  FLOAT_PREDICATES,
  INTEGER_PREDICATES,
} from "../ir/opcodes.ts";
import { typeText } from "../text/print/type.ts";
import { scalarOf, type Type } from "../ir/types.ts";
import type { Value } from "../ir/value.ts";
import type { FunctionPass } from "../manager/pass.ts";
import type { CustomPass, IrBuilder, IrInstruction, IrType, IrValue } from "./ir_view.ts";

/** A user's pass as one that the pass manager can run. */
export function adaptPass(custom: CustomPass): FunctionPass {
  return {
    name: custom.name,
    runOnFunction(fn, { errors }) {
      const view = {
        name: toText(fn.name),
        args: fn.args.map(viewOf),
        instructions: () => fn.instructions().map(viewOf) as InstructionView[],
      };
      custom.run(
        view,
        (at, message) => errors.refuse(valueOf(at) as Instruction, fromText(message)),
      );
    },
  };
}

const views = new WeakMap<Value | Type, ValueView | TypeView>();

function viewOf(value: Value): ValueView {
  if (!views.has(value)) {
    views.set(
      value,
      isInstruction(value) ? new InstructionView(value) : new ValueView(value),
    );
  }
  return views.get(value) as ValueView;
}

function typeViewOf(type: Type): TypeView {
  if (!views.has(type)) views.set(type, new TypeView(type));
  return views.get(type) as TypeView;
}

function valueOf(view: IrValue): Value {
  return (view as ValueView).value;
}

function typeOf(view: IrType): Type {
  return (view as TypeView).type;
}

function oneOf<Word extends string>(words: readonly Word[], word: string): Word {
  if (words.includes(word as Word)) return word as Word;
  throw new TypeError(`Expected one of ${words.join(", ")}: received "${word}"`);
}

function typeNamed(context: Context, text: string): Type {
  if (/^i[1-9]\d{0,5}$/.test(text)) return context.integer(Number(text.slice(1)));
  return context[oneOf(["void", "ptr", "half", "float", "double"], text)];
}

class TypeView implements IrType {
  constructor(readonly type: Type) {}

  get text(): string {
    return toText(typeText(this.type));
  }
}

class ValueView implements IrValue {
  constructor(readonly value: Value) {}

  get name(): string {
    return toText(this.value.name);
  }

  get type(): IrType {
    return typeViewOf(this.value.type);
  }

  get constant(): bigint | number | undefined {
    const { value } = this;
    if (value instanceof ConstantInt) return value.signed;
    return value instanceof ConstantFloat ? value.value : undefined;
  }

  get instruction(): IrInstruction | undefined {
    return this instanceof InstructionView ? this : undefined;
  }

  users(): IrInstruction[] {
    return this.value.users().flatMap((user) => viewOf(user).instruction ?? []);
  }
}

class InstructionView extends ValueView implements IrInstruction {
  declare readonly value: Instruction;

  get opcode(): string {
    return this.value.opcode;
  }

  get operands(): IrValue[] {
    const { value } = this;
    return (value instanceof Call ? value.args : value.operands).map(viewOf);
  }

  get callee(): string | undefined {
    const name = this.value instanceof Call ? this.value.calledFunction?.name : undefined;
    return name === undefined ? undefined : toText(name);
  }

  setOperand(index: number, value: IrValue): void {
    this.value.setOperand(index, valueOf(value));
  }

  before(): IrBuilder {
    return builderView(Builder.before(this.value));
  }

  replaceWith(value: IrValue): void {
    this.value.replaceWith(valueOf(value));
  }

  erase(): void {
    this.value.erase();
  }
}

function builderView(builder: Builder): IrBuilder {
  const { module, context } = builder;
  return {
    type: (text) => typeViewOf(typeNamed(context, text)),
    constant(view, value) {
      const type = typeOf(view);
      const isFloat = scalarOf(type).kind === "float";
      return viewOf(isFloat ? constantFloat(type, Number(value)) : constantInt(type, value));
    },
    binary: (opcode, left, right, name = "") =>
      viewOf(
        builder.binary(
          oneOf(BINARY_OPCODES, opcode),
          valueOf(left),
          valueOf(right),
          fromText(name),
        ),
      ),
    cast: (opcode, value, to, name = "") =>
      viewOf(builder.cast(oneOf(CAST_OPCODES, opcode), valueOf(value), typeOf(to), fromText(name))),
    compare(word, left, right, name = "") {
      const isFloat = scalarOf(typeOf(left.type)).kind === "float";
      const predicate = oneOf(isFloat ? FLOAT_PREDICATES : INTEGER_PREDICATES, word);
      return viewOf(builder.compare(predicate, valueOf(left), valueOf(right), fromText(name)));
    },
    select: (condition, ifTrue, ifFalse, name = "") =>
      viewOf(builder.select(valueOf(condition), valueOf(ifTrue), valueOf(ifFalse), fromText(name))),
    call(callee, result, views, name = "") {
      const args = views.map(valueOf);
      const intrinsic = intrinsicNamed(callee);
      if (intrinsic) {
        return viewOf(builder.intrinsic(intrinsic, typeOf(result), args, fromText(name)));
      }
      const type = context.function(typeOf(result), args.map((arg) => arg.type));
      return viewOf(
        builder.call(module.declareFunction(fromText(callee), type), args, fromText(name)),
      );
    },
  };
}
