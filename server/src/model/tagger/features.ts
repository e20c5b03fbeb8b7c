/** For each word in lower case, its Brown cluster: the path to it from the hierarchy's root, in 0s and 1s. */
export type Clusters = ReadonlyMap<string, string>;

const CLUSTER_PREFIXES = [4, 6, 10, 20];
const AFFIXES = [1, 2, 3, 4];

export function identityFeatures(word: string): string[] {
  return [`word=${word.toLowerCase()}`];
}

export function clusterFeatures(word: string, clusters: Clusters): string[] {
  const path = clusters.get(word.toLowerCase());
  return path === undefined ? [] : CLUSTER_PREFIXES.map((length) => `cluster${length}=${path.slice(0, length)}`);
}

/** Section 2.1.3 of SZTE-NLP. Words are cut at every sign, so one that contains a sign is a sign: two features are one. */
export function orthographicFeatures(word: string): string[] {
  const features = AFFIXES.filter((length) => length <= word.length).flatMap((length) => [
    `prefix=${word.slice(0, length)}`,
    `suffix=${word.slice(-length)}`,
  ]);
  if (/^\p{N}+$/u.test(word)) features.push("number");
  if (/^\p{Lu}\p{Ll}*$/u.test(word)) features.push("title");
  if (!/[\p{L}\p{N}]/u.test(word)) features.push("sign");
  return features;
}

/** "TiO2" is "AaA0". The encoder reads lower case, and cannot tell a formula or an acronym from a word. */
export function shapeFeatures(word: string): string[] {
  const shape = word
    .replace(/\p{Ll}+/gu, "a")
    .replace(/\p{Lu}+/gu, "A")
    .replace(/\p{N}+/gu, "0");
  return [`shape=${shape.slice(0, 4)}`, `length=${Math.min(word.length, 6)}`];
}
