import { type CancellationToken, ErrorCodes, LSPErrorCodes, ResponseError } from "vscode-languageserver";
import type { FeatureContext } from "./context";
import type { Messages } from "./messages";
import { COMMAND_PREFIX } from "./protocol";

type Runner = (argument: unknown, token: CancellationToken) => unknown;

/** The commands of `workspace/executeCommand`. Each fails with one line that the writer can be shown. */
export class CommandTable {
  private readonly runners = new Map<string, Runner>();

  constructor(private readonly messages: Messages) {}

  get names(): string[] {
    return [...this.runners.keys()];
  }

  readonly add: FeatureContext["onCommand"] = (name, schema, run) => {
    this.runners.set(COMMAND_PREFIX + name, (argument, token) => {
      const parsed = schema.safeParse(argument ?? undefined);
      if (parsed.success) return run(parsed.data, token);
      const [{ path, message }] = parsed.error.issues;
      const what = path.length > 0 ? `"${path.join(".")}"` : "argument";
      throw new ResponseError(ErrorCodes.InvalidParams, `The command ${name} has a bad ${what}. ${message}.`);
    });
  };

  async execute(command: string, argument: unknown, token: CancellationToken): Promise<unknown> {
    const run = this.runners.get(command);
    if (!run) throw new ResponseError(ErrorCodes.InvalidParams, `There is no command ${command}.`);
    try {
      return await run(argument, token);
    } catch (error) {
      if (error instanceof ResponseError) throw error;
      if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, "Cancelled.");
      throw new ResponseError(LSPErrorCodes.RequestFailed, this.messages.explain(error));
    }
  }
}
