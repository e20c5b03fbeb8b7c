import { wordKey } from "../../phrases/key";

/** Function words, and the words with which papers in any field announce, hedge and praise. */
const RHETORIC = new Set(
  `about above abstract according account accurate accurately achieve achieved achieving across additional additionally
  address addressed addressing advance advantage after against aim aimed all allow allowing almost along already also
  alternative although always among analyse analysed analysis and another any appear appendix applicable application
  applied apply approach are around article aspect assess assessed associated assume author available background based
  baseline basic because become been before being below benchmark benefit best better between beyond both broad but
  called can cannot capability case certain challenge challenging chapter clear common commonly compare compared
  comparison competitive comprehensive conclude conclusion conduct conducted consider considered consistent consistently
  context contribution corresponding could critical crucial current currently define defined demonstrate demonstrated
  demonstrating depend derive describe described despite detail detailed determine develop developed did difference
  different difficult discuss discussed discussion diverse does done down due during each easily easy effective
  effectively effectiveness efficient efficiently either empirical enable enabling enhance enhanced enough especially
  essential establish etc evaluate evaluated evaluation even every evidence examine example exhibit exist existing
  experiment experimental explore extend extensive far few fig figure finally find finding first focus follow following
  for found four framework from fundamental further furthermore future gap general generally get give given goal good
  great had has have having help hence her here high higher highlight highly him his how however idea identify illustrate
  implication importance important improve improved improvement improving include included including increase increased
  increasingly indeed indicate insight instance instead interest interesting into introduce introduced introduction
  investigate investigated issue its itself just key known lack large larger last later lead leading least less let
  leverage leveraging like likely limitation limited literature low lower made main mainly major make making many may
  method methodology might more moreover most much multiple must namely need needed neither new next non nor not notably
  note novel now objective observe observed obtain obtained off offer often once one only other our out outperform
  outperforming over overall own paper part particular particularly per perform performance performed possible potential
  practical present presented previous previously problem promising propose proposed provide provided providing purpose
  question range rather recent recently related remain report reported require required research respectively result
  resulting reveal role said same say second section see seen several she should show showed showing shown significant
  significantly similar simple simply since small some specific specifically still strong studied study substantial
  substantially such suggest superior table take taken technique than that the their them themselves then there thereby
  therefore these they third this those though three through thus together too toward towards two typical typically
  under understand understanding unlike until upon use used useful using usually validate variety various very via want
  was way well were what when where whereas whether which while who whose why wide widely will with within without work
  would yet yield you your`
    .split(/\s+/)
    .map(wordKey),
);

/** Whether a word, given by its key, says nothing of a paper's subject. */
export function isRhetoric(key: string): boolean {
  return RHETORIC.has(key);
}
