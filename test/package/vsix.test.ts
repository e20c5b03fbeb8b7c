import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { packageExtension, TARGETS, withoutRelativeLinks } from "../../scripts/package-vsix";
import { HOST, outputOf, outsideFolder, PAPER, run, unpackedExtension } from "./installed";

const folder = outsideFolder();

const WINDOWS = ["DirectML.dll", "dxcompiler.dll", "onnxruntime.dll"];
const LIBRARIES = { linux: ["libonnxruntime.so.1"], darwin: ["libonnxruntime.1.dylib"], win32: WINDOWS };

describe.each(TARGETS)("the package for %s", (target) => {
  const [platform, arch] = target.split("-") as [keyof typeof LIBRARIES, string];
  const binaries = `bin/napi-v6/${platform}/${arch}`;
  let made: Awaited<ReturnType<typeof unpackedExtension>>;
  beforeAll(async () => {
    made = await unpackedExtension(target, folder);
  });
  const read = (path: string) => readFileSync(join(made.extension, path), "utf8");

  test("is marked for its platform and takes at most 80 MiB", () => {
    expect(read("../extension.vsixmanifest")).toContain(`TargetPlatform="${target}"`);
    expect(made.bytes).toBeLessThanOrEqual(80 * 2 ** 20);
  });

  test("has its own binaries and no others, with the library that the binding links to", () => {
    const expected = [...LIBRARIES[platform], "onnxruntime_binding.node"].map((name) => `${binaries}/${name}`);
    expect(made.files.filter((path) => path.startsWith("bin/")).sort()).toEqual(expected.sort());
    expect(read(`${binaries}/onnxruntime_binding.node`).includes(LIBRARIES[platform].at(-1)!)).toBe(true);
  });

  test("has the model and each file that its manifest names, but no source", () => {
    const named = [...read("package.json").matchAll(/"(?:\.\/)?((?:dist|media|syntaxes)\/[^"]+)"/g)].map(
      ([, path]) => path,
    );
    const model = ["models/encoder/model_quantized.onnx", "models/science/tagger.bin", "models/README.md"];
    expect(named).toContain("dist/extension.cjs");
    expect(made.files).toEqual(expect.arrayContaining([...named, ...model, "dist/inference.cjs", "LICENSE.txt"]));
    expect(made.files.filter((path) => /\.(?:ts|map)$|node_modules/.test(path))).toEqual([]);
  });

  test("credits the encoder, the runtime and the bundled libraries", () => {
    const notices = read("dist/THIRD-PARTY-NOTICES.txt");
    for (const name of ["all-MiniLM-L6-v2", "onnxruntime-node", "wink-nlp", "vscode-languageclient", "protobuf"]) {
      expect(notices.includes(name), name).toBe(true);
    }
  });

  const extract = () =>
    [process.execPath, join(made.extension, "dist", "cli.cjs"), "extract", PAPER, "--no-cache"] as const;
  if (target === HOST) {
    test("finds a paper's terms here", () => expect(outputOf(folder, ...extract())).toContain("dwell time"));
  } else {
    test("says that it has no runtime for this platform", () => {
      const { status, stderr } = run(folder, ...extract());
      expect(status).toBe(1);
      expect(stderr).toContain(`The model cannot run on ${HOST}: this package has no ONNX Runtime for it.`);
      expect(stderr.trim().split("\n")).toHaveLength(1);
    });
  }
});

test("a platform with no runtime gets no package", async () => {
  await expect(packageExtension("darwin-x64", folder)).rejects.toThrow("There is no package for darwin-x64");
});

test("the extension's page keeps only the links that work there", () => {
  const readme = "![A screenshot](docs/a.png)See [results](docs/results.md) and [Node](https://nodejs.org).";
  expect(withoutRelativeLinks(readme)).toBe("See results and [Node](https://nodejs.org).");
});
