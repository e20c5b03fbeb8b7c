import { encodeFields, type Field, fieldsOf, numbersOf } from "../server/src/runtime/protobuf";

// Field numbers and type codes of onnx.proto.
const MODEL = { irVersion: 1, graph: 7, opset: 8 };
const GRAPH = { node: 1, name: 2, initializer: 5, input: 11, output: 12 };
const NODE = { input: 1, output: 2, op: 4, attribute: 5 };
const ATTRIBUTE = { name: 1, integer: 3, type: 20 };
const TENSOR = { dims: 1, type: 2, name: 8, raw: 9, external: 13, location: 14 };
const TYPE = { float: 1, int32: 6, int64: 7 };
const [INTEGER_ATTRIBUTE, EXTERNAL] = [2, 1];

const INPUTS = ["input_ids", "attention_mask", "token_type_ids", "position_ids"];
/** A zero in a Reshape's target keeps that dimension as it is. */
const KEEP_DIMENSION = "keep_dimension";
const SMALLEST_SHARED_BYTES = 512;

interface GraphNode {
  readonly op: string;
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  readonly attributes: readonly Field[1][];
}

type MakerOf = (value: string) => GraphNode | undefined;

/**
 * From a dynamic int8 BERT graph, one that a GPU runs from end to end, and that can be batched. The runtime gives the
 * CPU all quantizing and all arithmetic on shapes, so both go. The weights stay in the int8 graph's own file, named
 * `sourceName`, and are turned into floats as the graph loads: the package carries them once.
 */
export function gpuGraphOf(source: Uint8Array, sourceName: string): Uint8Array {
  const [graph] = fieldsOf(source, MODEL.graph);
  const [output] = fieldsOf(graph, GRAPH.output);
  const original = fieldsOf(graph, GRAPH.node).map(readNode);
  const makers = new Map(original.flatMap((node) => node.outputs.map((value) => [value, node] as const)));
  const rewritten = original.flatMap((node) => rewrite(node, (value) => makers.get(value)));
  const { nodes, needed } = neededFor(stringsOf(output, 1)[0], rewritten);
  const tensors = fieldsOf(graph, GRAPH.initializer).filter((tensor) => needed.has(stringsOf(tensor, TENSOR.name)[0]));
  const derived: Field[] = [
    ...nodes.map((node): Field => [GRAPH.node, nodeFields(node)]),
    [GRAPH.name, "encoder"],
    ...tensors.map((tensor): Field => [GRAPH.initializer, shared(tensor, source, sourceName)]),
    [GRAPH.initializer, zeroTensor(KEEP_DIMENSION)],
    ...INPUTS.map((name): Field => [GRAPH.input, inputFields(name)]),
    [GRAPH.output, output],
  ];
  return encodeFields([
    [MODEL.irVersion, numbersOf(source, MODEL.irVersion)[0]],
    [MODEL.graph, derived],
    ...fieldsOf(source, MODEL.opset).map((opset): Field => [MODEL.opset, opset]),
  ]);
}

function rewrite(node: GraphNode, makerOf: MakerOf): GraphNode[] {
  const [first, ...others] = node.inputs;
  const [result] = node.outputs;
  const maker = makerOf(first);
  const product = maker?.op === "Cast" ? makerOf(maker.inputs[0]) : undefined;

  // DynamicQuantizeLinear, MatMulInteger, Cast and Mul become one float MatMul.
  if (node.op === "Mul" && product?.op === "MatMulInteger") {
    const [quantized, weights, , zeroPoint] = product.inputs;
    const activations = (makerOf(quantized) as GraphNode).inputs[0];
    const scale = (makerOf(others[0]) as GraphNode).inputs[1];
    return [...floats(weights, scale, zeroPoint), plain("MatMul", [activations, `${weights}/float`], result)];
  }
  // An embedding table is turned into floats before it is looked up, and positions become an input.
  if (node.op === "DequantizeLinear" && maker?.op === "Gather") {
    const [table, indices] = maker.inputs;
    const ids = makerOf(indices)?.op === "Slice" ? "position_ids" : indices;
    return [...floats(table, others[0], others[1]), plain("Gather", [`${table}/float`, ids], result)];
  }
  // The target of a Reshape opens with the batch's size and length, which it read from a Shape.
  if (node.op === "Concat") {
    const inputs = node.inputs.map((value) => (makerOf(value)?.op === "Unsqueeze" ? KEEP_DIMENSION : value));
    return [{ ...node, inputs }];
  }
  return [node];
}

/** `(weights - zeroPoint) * scale`. Not DequantizeLinear, which the runtime would not fold into a constant. */
function floats(weights: string, scale: string, zeroPoint: string): GraphNode[] {
  const toFloat: Field[] = [
    [ATTRIBUTE.name, "to"],
    [ATTRIBUTE.integer, TYPE.float],
    [ATTRIBUTE.type, INTEGER_ATTRIBUTE],
  ];
  return [
    { ...plain("Cast", [weights], `${weights}/cast`), attributes: [toFloat] },
    { ...plain("Cast", [zeroPoint], `${zeroPoint}/cast`), attributes: [toFloat] },
    plain("Sub", [`${weights}/cast`, `${zeroPoint}/cast`], `${weights}/centred`),
    plain("Mul", [`${weights}/centred`, scale], `${weights}/float`),
  ];
}

function plain(op: string, inputs: readonly string[], output: string): GraphNode {
  return { op, inputs, outputs: [output], attributes: [] };
}

/** The nodes that an output depends on, in their order, and the values that they read. */
function neededFor(output: string, all: readonly GraphNode[]): { nodes: GraphNode[]; needed: Set<string> } {
  const needed = new Set([output]);
  const nodes: GraphNode[] = [];
  for (const node of all.toReversed()) {
    if (!node.outputs.some((value) => needed.has(value))) continue;
    nodes.unshift(node);
    for (const value of node.inputs) needed.add(value);
  }
  return { nodes, needed };
}

/** A tensor of bytes as a reference into the source file. Wider numbers are copied: there they may not be aligned. */
function shared(tensor: Uint8Array, source: Uint8Array, sourceName: string): Field[1] {
  const raw = fieldsOf(tensor, TENSOR.raw).at(0);
  const dims = numbersOf(tensor, TENSOR.dims);
  if (!raw || raw.length < SMALLEST_SHARED_BYTES || raw.length !== dims.reduce((a, b) => a * b, 1)) return tensor;
  const place = { location: sourceName, offset: raw.byteOffset - source.byteOffset, length: raw.length };
  // prettier-ignore
  return [
    ...dims.map((size): Field => [TENSOR.dims, size]),
    [TENSOR.type, numbersOf(tensor, TENSOR.type)[0]],
    [TENSOR.name, stringsOf(tensor, TENSOR.name)[0]],
    ...Object.entries(place).map(([key, value]): Field => [TENSOR.external, [[1, key], [2, String(value)]]]),
    [TENSOR.location, EXTERNAL],
  ];
}

function zeroTensor(name: string): Field[] {
  return [
    [TENSOR.dims, 1],
    [TENSOR.type, TYPE.int64],
    [TENSOR.name, name],
    [TENSOR.raw, new Uint8Array(8)],
  ];
}

/** A ValueInfoProto. The inputs are int32 because WebGPU has no 64-bit integers. */
// prettier-ignore
function inputFields(name: string): Field[] {
  const shape: Field[] = [[1, [[2, "batch_size"]]], [1, [[2, "sequence_length"]]]];
  return [[1, name], [2, [[1, [[1, TYPE.int32], [2, shape]]]]]];
}

function readNode(node: Uint8Array): GraphNode {
  return {
    op: stringsOf(node, NODE.op)[0],
    inputs: stringsOf(node, NODE.input),
    outputs: stringsOf(node, NODE.output),
    attributes: fieldsOf(node, NODE.attribute),
  };
}

function nodeFields({ op, inputs, outputs, attributes }: GraphNode): Field[] {
  return [
    ...inputs.map((value): Field => [NODE.input, value]),
    ...outputs.map((value): Field => [NODE.output, value]),
    [NODE.op, op],
    ...attributes.map((attribute): Field => [NODE.attribute, attribute]),
  ];
}

function stringsOf(message: Uint8Array, number: number): string[] {
  return fieldsOf(message, number).map((bytes) => new TextDecoder().decode(bytes));
}
