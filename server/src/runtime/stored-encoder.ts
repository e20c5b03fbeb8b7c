import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Encoder } from "../model/encoder";
import { type Matrix, quantize, zeros } from "../model/matrix";

/** For training and evaluation: keeps each window's states in a folder, so that a corpus is encoded once. */
export function storedEncoder(encoder: Encoder, folder: string): Encoder {
  async function statesOf(ids: Int32Array): Promise<Matrix> {
    const hash = createHash("sha1").update(ids).digest("hex");
    const file = join(folder, hash.slice(0, 2), hash.slice(2));
    if (existsSync(file)) return unpack(readFileSync(file), ids.length);
    const packed = pack((await encoder.encode([ids]))[0]);
    mkdirSync(dirname(file), { recursive: true });
    writeFileAtomic.sync(file, packed, { fsync: false });
    return unpack(packed, ids.length);
  }
  return {
    async encode(windows: readonly Int32Array[]): Promise<Matrix[]> {
      const states: Matrix[] = [];
      for (const ids of windows) states.push(await statesOf(ids));
      return states;
    },
  };
}

/** A float32 step, then each number as an int16 count of steps. */
function pack({ values }: Matrix): Buffer {
  const packed = Buffer.alloc(4 + 2 * values.length);
  packed.writeFloatLE(quantize(values, new Int16Array(packed.buffer, 4), 32767));
  return packed;
}

function unpack(packed: Buffer, rows: number): Matrix {
  const step = packed.readFloatLE();
  const counts = new Int16Array(packed.buffer, packed.byteOffset + 4, (packed.length - 4) / 2);
  const states = zeros(rows, counts.length / rows);
  const { values } = states;
  for (let i = 0; i < counts.length; i++) values[i] = counts[i] * step;
  return states;
}
