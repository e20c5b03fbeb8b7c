import { readFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join } from "node:path";
import { Argument, Command } from "commander";
import writeFileAtomic from "write-file-atomic";
import { PACKAGE_FOLDER } from "../server/src/runtime/paths";
import { measureGpu } from "./gpu";
import { measureMemory } from "./memory";
import { measureFirstHighlights, measureRequests, measureWarmCache } from "./opening";
import { papersFolder } from "./papers";
import { duration, type Row, tableOf } from "./row";
import { measureStillness } from "./stillness";
import { measureTyping } from "./typing";
import { measureOverhead, measureRivals, measureScaling } from "./whole-papers";

const MEASUREMENTS: Readonly<Record<string, () => Promise<Row[]>>> = {
  overhead: measureOverhead,
  typing: measureTyping,
  requests: measureRequests,
  first: measureFirstHighlights,
  warm: measureWarmCache,
  scaling: measureScaling,
  memory: measureMemory,
  rivals: measureRivals,
  gpu: measureGpu,
  stillness: () => measureStillness(papersFolder()),
};

const PAGE = join(PACKAGE_FOLDER, "docs", "performance.md");
const TABLE = /(?<=<!-- npm run bench -->\n)[^]*(?=<!-- end -->)/;

function describeMachine(): string {
  const hardware = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${process.platform}-${process.arch}`;
  const load = `load average ${loadavg()[0].toFixed(1)} at the start`;
  return `${hardware}, Node ${process.versions.node}; ${load}.`;
}

/** A measurement that fails fails the run, but the others are still made. */
async function measure(name: string): Promise<Row[]> {
  const began = performance.now();
  try {
    const rows = await MEASUREMENTS[name]();
    console.error(`${name}: measured in ${duration(performance.now() - began)}`);
    return rows;
  } catch (error) {
    console.error(`${name} failed: ${(error as Error).message}`);
    process.exitCode = 1;
    return [];
  }
}

async function run(chosen: readonly string[]): Promise<void> {
  const machine = describeMachine();
  const rows: Row[] = [];
  for (const name of chosen.length > 0 ? chosen : Object.keys(MEASUREMENTS)) rows.push(...(await measure(name)));
  const report = `\n${tableOf(rows)}\n\n${machine}\n`;
  console.log(report);
  if (chosen.length > 0 || process.exitCode) return;
  await writeFileAtomic(
    PAGE,
    readFileSync(PAGE, "utf8").replace(TABLE, () => `${report}\n`),
  );
}

void new Command("npm run bench --")
  .description(
    "Measures the built product on INSPECT_DATA/papers. A full run rewrites the table in docs/performance.md.",
  )
  .addArgument(new Argument("[measurement...]", "all by default").choices(Object.keys(MEASUREMENTS)))
  .action(run)
  .parseAsync();
