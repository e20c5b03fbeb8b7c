/** Plurals that no rule gives. "Data" and "media" are left alone: writers use them as words of their own. */
const IRREGULAR = new Map(
  `analyses:analysis appendices:appendix automata:automaton axes:axis bacteria:bacterium biases:bias buses:bus
  caches:cache calculi:calculus calories:calorie children:child cookies:cookie corpora:corpus crises:crisis
  criteria:criterion curricula:curriculum diagnoses:diagnosis echoes:echo equilibria:equilibrium extrema:extremum
  feet:foot foci:focus fungi:fungus gases:gas genera:genus halves:half haloes:halo headaches:headache helices:helix
  heroes:hero indices:index leaves:leaf lemmata:lemma lenses:lens lives:life loci:locus matrices:matrix maxima:maximum
  men:man metastases:metastasis mice:mouse minima:minimum mitochondria:mitochondrion momenta:momentum
  mosquitoes:mosquito movies:movie niches:niche nuclei:nucleus optima:optimum phenomena:phenomenon polyhedra:polyhedron
  potatoes:potato quanta:quantum radii:radius schemata:schema shelves:shelf simplices:simplex spectra:spectrum
  stimuli:stimulus strata:stratum taxa:taxon teeth:tooth tetrahedra:tetrahedron tomatoes:tomato tori:torus
  vertices:vertex volcanoes:volcano vortices:vortex wolves:wolf women:woman zeroes:zero aliases:alias atlases:atlas
  avalanches:avalanche`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

const NOT_PLURAL =
  /(?:ss|[^n]us|[^e]nus|[^k]is|series|species|^(?:bias|gas|lens|atlas|alias|canvas|chaos|cosmos|news|bayes|diabetes))$/;

/** The singular of a noun, in the case that it was written in; any other word comes back as it is. */
export function singular(word: string): string {
  if (/^\p{Lu}[\p{L}\d]*[\p{Lu}\d]s$/u.test(word)) return word.slice(0, -1);
  // A short word in capitals is an acronym: GPS is not the plural of GP.
  if (word.length <= 4 && !/\p{Ll}/u.test(word)) return word;
  const lower = word.toLowerCase();
  const folded = IRREGULAR.get(lower) ?? byRule(lower);
  if (folded === lower) return word;
  let shared = 0;
  while (shared < folded.length && folded[shared] === lower[shared]) shared++;
  return word.slice(0, shared) + folded.slice(shared);
}

function byRule(word: string): string {
  if (word.length < 4 || NOT_PLURAL.test(word)) return word;
  if (word.endsWith("ae")) return word.slice(0, -1);
  if (word.endsWith("theses")) return `${word.slice(0, -2)}is`;
  if (word.length > 4 && word.endsWith("ies")) return `${word.slice(0, -3)}y`;
  if (/(?:ss|x|ch|sh|zz|(?:vir|stat|cens|foc|camp|fet|sin|bon)us)es$/.test(word)) return word.slice(0, -2);
  return word.endsWith("s") ? word.slice(0, -1) : word;
}
