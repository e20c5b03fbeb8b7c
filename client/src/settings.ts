import { type ConfigurationChangeEvent, workspace } from "vscode";
import { DEFAULT_SETTINGS, type Settings, SETTINGS_SECTION } from "../../server/src/lsp/protocol";

export function setting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return workspace.getConfiguration(SETTINGS_SECTION).get(name, DEFAULT_SETTINGS[name]);
}

export function affects(event: ConfigurationChangeEvent, name: keyof Settings): boolean {
  return event.affectsConfiguration(`${SETTINGS_SECTION}.${name}`);
}
