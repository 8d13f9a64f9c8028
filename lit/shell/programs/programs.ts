// Runs neighbouring external programs side by side, joined by pipes, and keeps hold of their
// process groups until the test ends.

import { type Bytes, fromText } from "../../../support/bytes.ts";
import { LimitExceeded } from "../../../support/errors.ts";
import type { Environment } from "../../../support/tool.ts";
import type { Stage } from "../stage.ts";
import type { ShellState } from "../state.ts";
import type { ShellOptions, StageOutcome } from "../types.ts";
import type { Chain, Launch } from "./chain.ts";
import { launchChain } from "./launch.ts";
import { withSetup } from "./setup.ts";

/** A stage, with the host path of its program. */
export interface ProgramStage {
  readonly stage: Stage;
  readonly path: string;
  readonly env: Environment;
}

export class Programs {
  #groups: { id: number; release: () => void }[] = [];

  constructor(readonly options: ShellOptions, readonly state: ShellState) {}

  /** Runs the stages to their end. Throws `FileError` if one cannot be started. */
  async run(programs: readonly ProgramStage[], piped: Bytes): Promise<void> {
    const { files } = this.state;
    const { deadline, keepPipes, groups } = this.options;
    const abort = (outcome: StageOutcome): void => {
      for (const { stage } of programs) stage.outcome ??= outcome;
      this.stop();
    };
    const [{ stage: first }] = programs;
    const chain: Chain = {
      launches: programs.map((program) => this.#launchOf(program)),
      piped: first.input ? "" : piped,
      files,
      adopt: (id, release) => {
        this.#groups.push({ id, release });
        groups?.add(id);
      },
      stopIfLate(): void {
        if (performance.now() >= deadline) abort({ kind: "timeout" });
      },
      guard(stage, work): void {
        try {
          work();
        } catch (error) {
          if (!(error instanceof LimitExceeded)) throw error;
          stage.outcome = { kind: "not-implemented", what: error.what, message: error.message };
          abort(stage.outcome);
        }
      },
    };
    if (keepPipes) first.pipedIn = first.input ? files.read(first.input.path) : piped;
    await launchChain(chain);
  }

  /** Kills every process that the test started. */
  stop(): void {
    for (const { id, release } of this.#groups.splice(0)) {
      release();
      this.options.groups?.delete(id);
    }
  }

  #launchOf({ stage, path, env }: ProgramStage): Launch {
    const [name, ...args] = stage.command.argv;
    const isRenamed = this.options.namedByPath?.includes(name) && path.endsWith(`/${name}`);
    const invocation = { path: fromText(path), argv: [isRenamed ? fromText(path) : name, ...args] };
    const [stdout, stderr] = stage.outputs;
    return { stage, env, ...withSetup(invocation, this.state, stdout === stderr) };
  }
}
