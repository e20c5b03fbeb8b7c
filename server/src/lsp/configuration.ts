import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Connection, DidChangeConfigurationNotification, type InitializeParams } from "vscode-languageserver";
import { type InitializationOptions, SETTINGS_SECTION } from "./protocol";
import { parseSettings } from "./settings";
import type { Workspace } from "./workspace";

/** How long the first analysis waits for an editor to say which model and device it wants. */
const PATIENCE_MS = 500;

/**
 * Gives the workspace its settings, however the editor gives them: at start-up, pushed on a change, or when asked.
 * To be called once the editor is initialized. Resolves when the first settings are known.
 */
export async function followSettings(
  connection: Connection,
  { capabilities, initializationOptions }: InitializeParams,
  workspace: Workspace,
): Promise<void> {
  const initial = (initializationOptions as InitializationOptions | undefined)?.settings;
  let pulled: unknown;
  let pushed: unknown;
  let earlier = workspace.settings();

  function update(): void {
    const { settings, problems } = parseSettings([initial, pulled, pushed]);
    for (const problem of problems) workspace.messages.warn(problem);
    if (isDeepStrictEqual(settings, earlier)) return;
    // A model that was trained here stays in use until the setting itself changes.
    workspace.configure(
      settings.model === earlier.model ? { ...settings, model: workspace.settings().model } : settings,
    );
    earlier = settings;
  }

  async function pull(): Promise<void> {
    if (!capabilities.workspace?.configuration) return;
    pulled = await connection.workspace.getConfiguration(SETTINGS_SECTION).catch(() => undefined);
  }

  connection.onDidChangeConfiguration((change) => {
    pushed = change?.settings;
    void pull().then(update);
  });
  if (capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) {
    connection.client.register(DidChangeConfigurationNotification.type).catch(() => undefined);
  }
  update();
  await Promise.race([pull().then(update), delay(PATIENCE_MS)]);
}
