// Adds up what `--verify-values` found.

import { type Bytes, fromText } from "../../../support/bytes.ts";
import type { TestResult } from "../../result.ts";

export class ValueTally {
  #same = 0;
  readonly #differences: Bytes[] = [];
  /** Where each comparison that could not be made was, by the reason. */
  readonly #unknown = new Map<Bytes, Bytes[]>();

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
      else {this.#unknown.set(detail, [
          ...this.#unknown.get(detail) ?? [],
          `${fromText(test)}: ${subject}`,
        ]);}
    }
  }

  render(isVerbose: boolean): Bytes {
    const reasons = [...this.#unknown].sort(([a, x], [b, y]) =>
      y.length - x.length || (a < b ? -1 : 1)
    );
    const unknown = reasons.reduce((sum, [, places]) => sum + places.length, 0);
    const { length: different } = this.#differences;
    return [
      "",
      ...this.#differences.toSorted(),
      `Values: ${
        this.#same + different
      } functions compared, ${different} with a difference; ${unknown} not compared`,
      ...reasons.flatMap(([reason, places]) => [
        `${String(places.length).padStart(6)}  ${reason}`,
        ...isVerbose ? places.toSorted().map((place) => `          ${place}`) : [],
      ]),
      "",
    ].join("\n");
  }
}
