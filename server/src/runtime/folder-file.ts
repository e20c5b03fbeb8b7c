import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ZodError } from "zod";
import { Refusal } from "../markup/refusal";

/** Reads one file of a model or encoder folder. Whatever goes wrong becomes one line that names the file. */
export function readFolderFile<T>(folder: string, name: string, parse: (bytes: Buffer) => T): T {
  const file = join(folder, name);
  try {
    return parse(readFileSync(file));
  } catch (error) {
    throw new Refusal(`${file}: ${cause(error as NodeJS.ErrnoException)}`);
  }
}

function cause(error: NodeJS.ErrnoException): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof ZodError) return `this model file is damaged (at "${error.issues[0].path.join(".")}")`;
  if (error.code === "ENOENT") return "this model file is missing";
  return error.code ? `this model file cannot be read (${error.code})` : "this model file is damaged";
}
