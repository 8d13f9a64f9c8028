// A reader of the bitstream format, written apart from the writer.

export interface Block {
  id: number;
  /** Each is a code and then its fields. */
  records: number[][];
  blocks: Block[];
}

/** The first block of some bitcode, which is its module. */
export function readModule(bitcode: string): Block {
  let position = 32;
  const fixed = (width: number) => {
    let value = 0;
    for (let bit = 0; bit < width; bit++, position++) {
      value += (bitcode.charCodeAt(position >> 3) >> (position & 7) & 1) * 2 ** bit;
    }
    return value;
  };
  const variable = (width: number): number =>
    fixed(width - 1) + (fixed(1) ? variable(width) * 2 ** (width - 1) : 0);
  const many = (count: number, read: () => number) => Array.from({ length: count }, read);
  const align = () => position = Math.ceil(position / 32) * 32;

  function readOperand(): () => number {
    if (fixed(1)) return ((literal) => () => literal)(variable(8));
    const encoding = fixed(3);
    if (encoding === 3) return () => -1;
    const width = variable(5);
    return () => encoding === 1 ? fixed(width) : variable(width);
  }

  function readAbbreviated(operands: (() => number)[]) {
    const record = [];
    for (const operand of operands) {
      const value = operand();
      if (value < 0) return [...record, ...many(variable(6), operands.at(-1)!)];
      record.push(value);
    }
    return record;
  }

  function readBlock(): Block {
    const block: Block = { id: variable(8), records: [], blocks: [] };
    const width = variable(4);
    align();
    const end = fixed(32) * 32 + position;
    const abbreviations: (() => number)[][] = [];
    for (let id = fixed(width); id !== 0; id = fixed(width)) {
      if (id === 1) block.blocks.push(readBlock());
      else if (id === 2) abbreviations.push(Array.from({ length: variable(5) }, readOperand));
      else if (id === 3) block.records.push([variable(6), ...many(variable(6), () => variable(6))]);
      else block.records.push(readAbbreviated(abbreviations[id - 4]));
    }
    if (align() !== end) throw new Error(`Block ${block.id} has the wrong length`);
    return block;
  }

  fixed(2);
  return readBlock();
}
