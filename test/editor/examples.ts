import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";

export const LATEX = readFileSync(join(ROOT, "examples", "ion-channels.tex"), "utf8");
export const MARKDOWN = readFileSync(join(ROOT, "examples", "street-trees.md"), "utf8");
