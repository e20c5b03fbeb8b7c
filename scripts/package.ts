import { Argument, program } from "commander";
import { ROOT } from "./bundles";
import { packageExtension, TARGETS } from "./package-vsix";

await program
  .name("npm run package --")
  .description("Makes a .vsix for each platform.")
  .addArgument(new Argument("[target...]", "the platforms").choices(TARGETS).default(TARGETS, "all"))
  .option("--out <folder>", "where the packages go", ROOT)
  .action(async (targets: string[], { out }: { out: string }) => {
    for (const target of targets) await packageExtension(target, out);
  })
  .parseAsync()
  .catch((error: Error) => program.error(error.message));
