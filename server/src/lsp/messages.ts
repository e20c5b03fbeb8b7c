import { type Connection, MessageType, ShowMessageNotification } from "vscode-languageserver";
import { Refusal } from "../markup/refusal";

const MOST_REMEMBERED = 1000;

/** What the server says to the writer and to the log. A fault is met again at every pause, but is told only once. */
export class Messages {
  private readonly told = new Set<string>();

  constructor(private readonly connection: Connection) {}

  readonly log = (line: string): void => this.connection.console.info(line);

  readonly note = (line: string): void => {
    if (this.isNew(line)) this.log(line);
  };

  readonly warn = (line: string): void => this.show(MessageType.Warning, line);

  inform(line: string): void {
    this.show(MessageType.Info, line);
  }

  /** Shows why something failed, and gives that line. */
  fail(error: unknown): string {
    const line = this.explain(error);
    this.show(MessageType.Error, line);
    return line;
  }

  /** One line for the writer. A bug's own message could quote the paper, so the log gets only where it happened. */
  explain(error: unknown): string {
    if (error instanceof Refusal) return error.message;
    const { name = "Error", message = "", stack = "" } = error instanceof Error ? error : {};
    const frames = stack.slice(stack.indexOf(message) + message.length).match(/^ {4}at .*/gm) ?? [];
    this.note([`Unexpected ${name}`, ...frames].join("\n"));
    return "INSPECT Keyphrases met an unexpected error. Its log says where.";
  }

  private show(type: MessageType, message: string): void {
    if (!this.isNew(message)) return;
    this.log(message);
    void this.connection.sendNotification(ShowMessageNotification.type, { type, message });
  }

  private isNew(line: string): boolean {
    if (this.told.size >= MOST_REMEMBERED) this.told.clear();
    return this.told.size < this.told.add(line).size;
  }
}
