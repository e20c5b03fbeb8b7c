// A program that uses the model and never closes it. It prints the child's id, and ends when its input does.
import { startModel } from "../../server/src/runtime/model-process";

const model = startModel({ device: "cpu", cache: false });
await model.ready;
console.log(`${model.pid}`);
process.stdin.resume();
