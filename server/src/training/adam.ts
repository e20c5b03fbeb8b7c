/** Adam with decoupled weight decay, for one array of weights that it changes in place. */
export class Adam {
  private readonly mean: Float32Array;
  private readonly variance: Float32Array;
  private steps = 0;

  constructor(
    private readonly weights: Float32Array,
    private readonly decay = 0,
  ) {
    this.mean = new Float32Array(weights.length);
    this.variance = new Float32Array(weights.length);
  }

  step(gradient: Float32Array, rate: number): void {
    const { weights, mean, variance } = this;
    this.steps++;
    const size = (rate * Math.sqrt(1 - 0.999 ** this.steps)) / (1 - 0.9 ** this.steps);
    const kept = 1 - rate * this.decay;
    for (let i = 0; i < weights.length; i++) {
      mean[i] = 0.9 * mean[i] + 0.1 * gradient[i];
      variance[i] = 0.999 * variance[i] + 0.001 * gradient[i] * gradient[i];
      weights[i] = kept * weights[i] - (size * mean[i]) / (Math.sqrt(variance[i]) + 1e-8);
    }
  }
}
