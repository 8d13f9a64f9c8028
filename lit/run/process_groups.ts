import { killGroup } from "../shell/process.ts";

/** The process groups that one thread's test has running, so that they can be ended from outside. */
export class ProcessGroups {
  readonly #ids = new Set<number>();

  track(id: number, running: boolean): void {
    if (running) this.#ids.add(id);
    else this.#ids.delete(id);
  }

  killAll(): void {
    for (const id of this.#ids) killGroup(id);
    this.#ids.clear();
  }
}
