import type { IrFunction } from "./globals.ts";
import type { Module } from "./module.ts";
import type { FunctionType } from "./types.ts";

export function declareIntrinsic(module: Module, name: string, type: FunctionType): IrFunction {
  return module.declareFunction(name, type);
}
