import type { Feature } from "../context";
import { registerCodeActions } from "./code-actions";
import { Diagnostics } from "./diagnostics";
import { registerExports } from "./exports";
import { registerRename } from "./rename";
import { registerRuleCommands } from "./rule-commands";

/** All that lets a writer act on the key terms: exports, keywords, `.keyterms`, hints and rename. */
export const writer: Feature = (context) => {
  registerExports(context);
  registerRuleCommands(context);
  return { ...registerCodeActions(context, new Diagnostics(context)), ...registerRename(context) };
};
