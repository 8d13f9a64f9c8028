/** Something that DXIL's bitcode has no way to say. The writer adds where it stands. */
export class Inexpressible extends Error {
  constructor(what: string) {
    super(`DXIL bitcode cannot hold ${what}`);
  }
}
