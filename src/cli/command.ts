export interface CliCommand {
  /** One line, for the list of commands. */
  summary: string;
  /** What `--help` prints. */
  help: string;
  /** Returns the exit status. */
  run(args: string[]): Promise<number>;
}

/** A mistake of the user's: printed as it is, with no stack. */
export class UsageError extends Error {}
