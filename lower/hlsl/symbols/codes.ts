// The codes of the Itanium C++ ABI for what HLSL has.

export const SCALAR_CODES: ReadonlyMap<string, string> = new Map([
  ["void", "v"],
  ["bool", "b"],
  ["char", "c"],
  ["short", "s"],
  ["unsigned short", "t"],
  ["int", "i"],
  ["unsigned int", "j"],
  ["long", "l"],
  ["unsigned long", "m"],
  ["half", "Dh"],
  ["float", "f"],
  ["double", "d"],
]);

export const OPERATOR_CODES: ReadonlyMap<string, string> = new Map(
  ("+ pl;- mi;* ml;/ dv;% rm;& an;| or;^ eo;= aS;+= pL;-= mI;*= mL;/= dV;%= rM;&= aN;|= oR;^= eO;" +
    "<< ls;>> rs;<<= lS;>>= rS;== eq;!= ne;< lt;> gt;<= le;>= ge;! nt;~ co;&& aa;|| oo;++ pp;" +
    "-- mm;() cl;[] ix;, cm").split(";").map((pair) => pair.split(" ") as [string, string]),
);

/** The operators that have another code with one operand. */
export const UNARY_CODES: ReadonlyMap<string, string> = new Map([["-", "ng"], ["+", "ps"]]);

export const ANONYMOUS_NAMESPACE = "_GLOBAL__N_1";
