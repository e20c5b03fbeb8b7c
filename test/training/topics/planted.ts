import { seededRandom, shuffled } from "../../../server/src/training/random";

export const SUBJECTS = {
  sea: "ocean tide coral reef whale plankton harbor current",
  sky: "galaxy comet orbit nebula telescope quasar planet eclipse",
  body: "artery kidney muscle tissue enzyme hormone surgeon vaccine",
};

/** Documents that take turns among the subjects. Each has five words of its own, and the same rhetoric. */
export function plantedCorpus(size: number) {
  const random = seededRandom(3);
  const subjects = Object.entries(SUBJECTS);
  return Array.from({ length: size }, (_, i) => {
    const [topic, words] = subjects[i % subjects.length];
    const own = shuffled(words.split(" "), random).slice(0, 5);
    const rhetoric = i % 2 ? "We propose a novel approach." : "Extensive experiments demonstrate significant results.";
    return { topic, text: `The ${own.join(", the ")}. ${rhetoric}` };
  });
}
