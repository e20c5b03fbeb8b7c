import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { Analyzer } from "../../server/src/analysis/analyzer";
import { type ExportFormat, render } from "../../server/src/export/formats";
import { nameOf } from "../../server/src/markup/uris";
import { diskFiles, fileUri } from "../../server/src/runtime/disk-files";
import { startModel } from "../../server/src/runtime/model-process";
import { formatRule } from "../../server/src/terms/keyterms";
import { scratchFolder } from "../runtime/scratch";

const model = startModel({ device: "cpu", cache: false, threads: 1 });
afterAll(() => model.close());

/** Enough prose for a paper to have ranks and hints. It earns no hint of its own. */
export const FILLER = `Rivers carry sand from the hills to the coast. During a flood the water moves faster, and it lifts
coarse grains that lie still in a dry summer. We weighed the sand in traps at nine bridges over three winters. The traps
near the hills caught gravel, while those near the coast caught only silt. A dam halfway down the valley holds back most
of the load, so the beaches below it have become narrow. Opening its gates during a flood would let the sand pass, and
would cost the owners little of the power that they sell.`;

/** The first file is the root. A test pins the terms that it is about, so that it holds for any ranking. */
export function analyse(files: Record<string, string>, pins: string[] = []) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries({ ".keyterms": pins.join("\n"), ...files })) {
    writeFileSync(join(folder, name), text);
  }
  const analyzer = new Analyzer(diskFiles(), model);
  return analyzer.analyze(analyzer.read(fileUri(join(folder, Object.keys(files)[0]))));
}

/** The export of just the pinned terms. */
export async function exported(format: ExportFormat, files: Record<string, string>, pins: string[]) {
  return render(format, await analyse(files, pins), { top: pins.length, fileName: nameOf });
}

export function latex(body: string, preamble = "", documentClass = "article") {
  return `\\documentclass{${documentClass}}\n${preamble}\n\\begin{document}\n${body}\n\\end{document}\n`;
}

export const AWKWARD_NAMES = [
  "95% interval",
  "R&D budget",
  "snake_case #1",
  `the "true", or 'best', fit`,
  "<b>bold</b> | claim",
  "=SUM(A1)",
  "- yes: {no} [x] ~ ^",
];

/** A merge in `.keyterms` can give a term any name. */
export function withAwkwardNames(format: ExportFormat, file: string, paper: (prose: string) => string) {
  const words = ["gravel", "silt", "dam", "valley", "beaches", "bridges", "coast"];
  const rules = AWKWARD_NAMES.map(
    (name, i) => `${formatRule({ verb: "merge", names: [name, words[i]] })}\n${words[i]}`,
  );
  return exported(format, { [file]: paper(FILLER) }, rules);
}
