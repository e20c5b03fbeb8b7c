/** Regenerates the tables in docs/: `npm run results [-- JOB...]`. INSPECT_DATA names the data's folder. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_FOLDER } from "../server/src/runtime/paths";
import { corexTables } from "./results/corex";
import type { Tables } from "./results/job";
import { inDomainTables, zeroShotTables } from "./results/published";
import { rankingTables } from "./results/ranking";
import { spanTables } from "./results/spans";
import { taggerTables } from "./results/tagger";
import { taggerUseTables } from "./results/tagger-uses";
import { topicTables } from "./results/topics";

/** The first three are of the shipped model. */
const JOBS: Readonly<Record<string, (dataFolder: string) => Promise<Tables>>> = {
  ranking: rankingTables,
  spans: spanTables,
  topics: topicTables,
  "in-domain": inDomainTables,
  "zero-shot": zeroShotTables,
  corex: corexTables,
  tagger: async (dataFolder) => ({ tagger: await taggerTables(dataFolder) }),
  "tagger-uses": taggerUseTables,
};

function splice(name: string, table: string): void {
  const folder = join(PACKAGE_FOLDER, "docs");
  const marked = new RegExp(`(<!-- table: ${name} -->)[^]*?(<!-- end -->)`);
  const pages = readdirSync(folder)
    .filter((page) => page.endsWith(".md"))
    .map((page) => join(folder, page));
  const page = pages.find((each) => marked.test(readFileSync(each, "utf8")));
  if (!page) throw new Error(`No page in docs/ has the marker <!-- table: ${name} -->.`);
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(marked, (_, opening, closing) => `${opening}\n\n${table}\n\n${closing}`),
  );
}

const dataFolder = process.env.INSPECT_DATA;
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(JOBS);
if (!dataFolder || names.some((name) => !Object.hasOwn(JOBS, name))) {
  console.error(`usage: INSPECT_DATA=DIR npm run results [-- ${Object.keys(JOBS).join("|")} ...]`);
  process.exit(2);
}
for (const name of names) {
  const tables = Object.entries(await JOBS[name](dataFolder));
  for (const [marker, table] of tables) console.log(`${marker}\n\n${table}\n`);
  for (const [marker, table] of tables) splice(marker, table);
}
