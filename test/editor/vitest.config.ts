import { defineConfig } from "vitest/config";
import { PATIENCE } from "./patience.ts";

export default defineConfig({
  test: {
    include: ["test/editor/*.test.ts"],
    reporters: "verbose",
    // Each file starts an editor of its own, and two at once would starve a small machine.
    fileParallelism: false,
    expect: { poll: { timeout: PATIENCE, interval: 200 } },
    testTimeout: 5 * PATIENCE,
    hookTimeout: 3 * PATIENCE,
  },
});
