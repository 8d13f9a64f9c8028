// Adds up what `--verify-values` found.

import { type Bytes, fromText } from "../../../support/bytes.ts";
import type { TestResult } from "../../result.ts";

export class ValueTally {
  #same = 0;
  readonly #differences: Bytes[] = [];
  /** The comparisons that could not be made. */
  readonly #unknown: { reason: Bytes; place: Bytes }[] = [];

  /** A difference in a test is a fault of the tools, whatever the test's checks say. */
  get hasFailed(): boolean {
    return this.#differences.length > 0;
  }

  add(test: string, { notes }: TestResult): void {
    for (const note of notes) {
      if (note.kind !== "compared") continue;
      const { verdict, detail, subject } = note;
      if (verdict === "same") this.#same++;
      else if (verdict === "different") this.#differences.push(`${fromText(test)}: ${detail}`);
      else this.#unknown.push({ reason: detail, place: `${fromText(test)}: ${subject}` });
    }
  }

  render(isVerbose: boolean): Bytes {
    const reasons = [...Map.groupBy(this.#unknown, ({ reason }) => reason)]
      .sort(([a, x], [b, y]) => y.length - x.length || (a < b ? -1 : 1));
    const different = this.#differences.length;
    return [
      "",
      ...this.#differences.toSorted(),
      `Values: ${this.#same + different} functions compared, ${different} with a difference; ` +
      `${this.#unknown.length} not compared`,
      ...reasons.flatMap(([reason, cases]) => [
        `${String(cases.length).padStart(6)}  ${reason}`,
        ...isVerbose ? cases.map(({ place }) => `          ${place}`).sort() : [],
      ]),
      "",
    ].join("\n");
  }
}
