/** How many items two versions of a text or a list start with, and end with, alike. What changed lies between. */
export function sharedEnds<Item>(earlier: ArrayLike<Item>, later: ArrayLike<Item>): { head: number; tail: number } {
  const shorter = Math.min(earlier.length, later.length);
  let [head, tail] = [0, 0];
  while (head < shorter && earlier[head] === later[head]) head++;
  while (head + tail < shorter && earlier[earlier.length - 1 - tail] === later[later.length - 1 - tail]) tail++;
  return { head, tail };
}
