import { PbfReader, PbfWriter } from "pbf";

/** A field of a message: a varint, a string, bytes, or a message of its own. That is enough for an ONNX graph. */
export type Field = readonly [number: number, value: number | string | Uint8Array | readonly Field[]];

const LENGTH_DELIMITED = 2;

export function encodeFields(fields: readonly Field[]): Uint8Array {
  const writer = new PbfWriter();
  writeFields(fields, writer);
  return writer.finish();
}

/** The strings, bytes and messages under one field number, as views into `message`. */
export function fieldsOf(message: Uint8Array, wanted: number): Uint8Array[] {
  return new PbfReader(message).readFields<Uint8Array[]>((number, found, reader) => {
    if (number === wanted && reader.type === LENGTH_DELIMITED) found.push(reader.readBytes());
  }, []);
}

/** The varints under one field number, where they are not packed. */
export function numbersOf(message: Uint8Array, wanted: number): number[] {
  return new PbfReader(message).readFields<number[]>((number, found, reader) => {
    if (number === wanted) found.push(reader.readVarint());
  }, []);
}

function writeFields(fields: readonly Field[], writer: PbfWriter): void {
  for (const [number, value] of fields) {
    if (typeof value === "number") writer.writeVarintField(number, value);
    else if (typeof value === "string") writer.writeStringField(number, value);
    else if (value instanceof Uint8Array) writer.writeBytesField(number, value);
    else writer.writeMessage(number, writeFields, value);
  }
}
