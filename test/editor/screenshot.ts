// `npm run screenshot`: takes the README's picture, of the packaged extension in real VS Code.
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";
import { CodeServer } from "./code-server";
import { LATEX } from "./examples";
import { install } from "./install";
import { Workbench } from "./workbench";

const FILE = "ion-channels.tex";

await install();
const code = await CodeServer.launch({
  files: { [FILE]: LATEX },
  settings: {
    "workbench.colorTheme": "Dark 2026",
    "breadcrumbs.enabled": false,
    "editor.occurrencesHighlight": "off",
    "editor.hover.above": false,
    "editor.lightbulb.enabled": "off",
  },
  viewport: { width: 1240, height: 700 },
  deviceScaleFactor: 1.5,
});
try {
  const vscode = new Workbench(code);
  await vscode.open(FILE);
  await vscode.run("INSPECT: Show Key Terms");
  await vscode.status.filter({ hasText: /\d key terms/ }).waitFor();
  await vscode.rows("Topics").first().waitFor();
  await vscode.goTo(FILE, "ion channel is a");
  await (await vscode.hover()).locator("table").waitFor();
  await code.page.screenshot({ path: join(ROOT, "docs", "images", "screenshot.png") });
} finally {
  await code.close();
}
