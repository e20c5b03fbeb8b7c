/** Input that cannot be used. The message is one line for the writer, and names the file and the cause. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
}
