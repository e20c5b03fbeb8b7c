import { dot } from "../../model/matrix";

/** Returns its value at `point`, and adds its gradient there to `gradient`. */
export type Objective = (point: Float32Array, gradient: Float32Array) => number;

export interface Penalty {
  readonly l1: number;
  readonly l2: number;
}

interface Position {
  readonly point: Float32Array;
  /** With both penalties. */
  readonly value: number;
  /** Of the smooth part: the objective and the L2 penalty. */
  readonly gradient: Float32Array;
}

interface Curvature {
  readonly step: Float32Array;
  readonly change: Float32Array;
  readonly product: number;
}

const MEMORY = 6;
const MOST_HALVINGS = 20;
/** It stops when the last ten steps together gained less than this share of the value. */
const SETTLED = 2e-3;

/** Minimises `objective + l1 ‖x‖₁ + l2 ‖x‖²` from zero, by orthant-wise L-BFGS (OWL-QN), as CRFsuite does. */
export function minimize(objective: Objective, size: number, penalty: Penalty): Float32Array {
  const at = (point: Float32Array): Position => evaluate(objective, point, penalty);
  let here = at(new Float32Array(size));
  let memory: Curvature[] = [];
  const values = [here.value];
  while ((values.at(-11) ?? Infinity) - here.value > SETTLED * Math.abs(here.value)) {
    const slope = pseudoGradient(here, penalty.l1);
    const next = lineSearch(here, slope, directionOf(slope, memory), at);
    if (!next) break;
    const [step, change] = [difference(next.point, here.point), difference(next.gradient, here.gradient)];
    const product = dot(step, change);
    if (product > 0) memory = [...memory, { step, change, product }].slice(-MEMORY);
    values.push((here = next).value);
  }
  return here.point;
}

function evaluate(objective: Objective, point: Float32Array, { l1, l2 }: Penalty): Position {
  const gradient = new Float32Array(point.length);
  let value = objective(point, gradient);
  for (let i = 0; i < point.length; i++) {
    value += l1 * Math.abs(point[i]) + l2 * point[i] * point[i];
    gradient[i] += 2 * l2 * point[i];
  }
  return { point, value, gradient };
}

/** At zero the L1 penalty has a kink: the slope there is the one-sided one that leads down, or none. */
function pseudoGradient({ point, gradient }: Position, l1: number): Float32Array {
  const slope = new Float32Array(point.length);
  for (let i = 0; i < slope.length; i++) {
    if (point[i] !== 0) slope[i] = gradient[i] + l1 * Math.sign(point[i]);
    else if (Math.abs(gradient[i]) > l1) slope[i] = gradient[i] - l1 * Math.sign(gradient[i]);
  }
  return slope;
}

/** L-BFGS's two loops. Only the coordinates that then lead down the slope are kept. */
function directionOf(slope: Float32Array, memory: readonly Curvature[]): Float32Array {
  const direction = slope.slice();
  const shares = memory.toReversed().map(({ step, change, product }) => {
    const share = dot(step, direction) / product;
    addScaled(direction, change, -share);
    return share;
  });
  const last = memory.at(-1);
  const scale = last ? last.product / dot(last.change, last.change) : 1 / (Math.sqrt(dot(slope, slope)) || 1);
  for (let i = 0; i < direction.length; i++) direction[i] *= scale;
  memory.forEach(({ step, change, product }, i) => {
    addScaled(direction, step, shares[memory.length - 1 - i] - dot(change, direction) / product);
  });
  for (let i = 0; i < slope.length; i++) direction[i] = direction[i] * slope[i] > 0 ? -direction[i] : 0;
  return direction;
}

/** Backtracks until the value falls enough. A coordinate that would change its sign stops at zero. */
function lineSearch(
  { point, value }: Position,
  slope: Float32Array,
  direction: Float32Array,
  at: (point: Float32Array) => Position,
): Position | undefined {
  for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
    const moved = point.slice();
    addScaled(moved, direction, 0.5 ** halvings);
    for (let i = 0; i < moved.length; i++) if (moved[i] * point[i] < 0) moved[i] = 0;
    const next = at(moved);
    if (next.value < value + 1e-4 * dot(slope, difference(moved, point))) return next;
  }
  return undefined;
}

function addScaled(sum: Float32Array, more: Float32Array, factor: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += factor * more[i];
}

function difference(a: Float32Array, b: Float32Array): Float32Array {
  const result = a.slice();
  addScaled(result, b, -1);
  return result;
}
