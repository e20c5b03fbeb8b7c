/** Runs the property tests for longer, with a new seed: `npm run fuzz -- --rounds 200 --seed 7`. */
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "25" },
    seed: { type: "string", default: String(randomInt(2 ** 31)) },
  },
});
if (!/^[1-9]\d*$/.test(values.rounds) || !/^\d+$/.test(values.seed)) {
  throw new Error("--rounds and --seed take whole numbers.");
}

console.log(`To repeat this run: npm run fuzz -- --rounds ${values.rounds} --seed ${values.seed}`);
await startVitest("test", ["test/markup/properties.test.ts"], {
  run: true,
  reporters: ["verbose"],
  env: { FUZZ_ROUNDS: values.rounds, FUZZ_SEED: values.seed },
});
