export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** English words that hold a sentence together and are never part of a concept's name. */
export const FUNCTION_WORDS = wordSet(`
  a about above across after again against al all almost along already also although always am among an and another any
  anyone anything are around as at be because been before being below besides between beyond both but by can cannot cf
  could despite did do does doing done during each eg either else et etc even ever every everyone everything few for from
  furthermore had has have having he hence her here hers herself him himself his how however ie if in indeed instead into
  is it its itself just may me might moreover most much must my namely neither no nor not nothing now of often on once only
  onto or others otherwise our ours ourselves over per quite rather shall she should since so some someone something such
  than that the their theirs them themselves then there thereby therefore these they this those though through throughout
  thus to too toward towards under unless unlike until upon us versus very via vs was we were what whatever when whenever
  where whereas whereby wherein whether which while who whom whose why will with within without would yet you your`);
