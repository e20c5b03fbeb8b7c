import { setTimeout as delay } from "node:timers/promises";
import { type ClientCapabilities, type Connection, DidChangeConfigurationNotification } from "vscode-languageserver";
import type { Messages } from "./messages";
import { type Settings, SETTINGS_SECTION } from "./protocol";
import { parseSettings } from "./settings";

/** How long the first analysis waits for an editor to say which model and device it wants. */
const PATIENCE_MS = 500;

/** The settings, however the editor gives them: at start-up, pushed on a change, or when asked. */
export class Configuration {
  current: Settings;
  private pushed: unknown;
  private pulled: unknown;

  constructor(
    private readonly connection: Connection,
    private readonly capabilities: ClientCapabilities,
    private readonly initial: unknown,
    private readonly messages: Messages,
  ) {
    this.current = parseSettings([initial]).settings;
  }

  /** To be called once the editor is initialized. Resolves when the first settings are known. */
  async follow(onChange: (earlier: Settings) => void): Promise<void> {
    const { connection, capabilities } = this;
    const update = (): void => {
      const earlier = this.current;
      const { settings, problems } = parseSettings([this.initial, this.pulled, this.pushed]);
      this.current = settings;
      for (const problem of problems) this.messages.warn(problem);
      if (JSON.stringify(settings) !== JSON.stringify(earlier)) onChange(earlier);
    };
    const pull = async (): Promise<void> => {
      if (capabilities.workspace?.configuration) {
        this.pulled = await connection.workspace.getConfiguration(SETTINGS_SECTION).catch(() => undefined);
      }
      update();
    };
    connection.onDidChangeConfiguration((change) => {
      this.pushed = change?.settings;
      void pull();
    });
    if (capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) {
      connection.client.register(DidChangeConfigurationNotification.type).catch(() => undefined);
    }
    await Promise.race([pull(), delay(PATIENCE_MS)]);
  }
}
