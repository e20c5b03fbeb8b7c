import { LRUCache } from "lru-cache";
import { Refusal } from "../markup/refusal";
import type { Model, ModelInfo, PassageText } from "../model/model";
import { EMPTY_READING, type Reading, readingBytes } from "../model/reading";

const MEBIBYTE = 2 ** 20;
/** Room for the readings of a few books. */
const READING_BYTES = 96 * MEBIBYTE;
const EMBEDDING_BYTES = 8 * MEBIBYTE;
const ENTRY_BYTES = 400;

/** Bounded answers by key. A question that is already on its way is not asked twice. */
class Answers<Question, Answer extends object> {
  private readonly known: LRUCache<string, Answer>;
  private readonly awaited = new Map<string, Promise<Answer>>();

  constructor(
    private readonly keyOf: (question: Question) => string,
    private readonly ask: (questions: readonly Question[]) => Promise<Answer[]>,
    maxSize: number,
    bytesOf: (answer: Answer) => number,
  ) {
    const sizeCalculation = (answer: Answer, key: string): number => ENTRY_BYTES + 2 * key.length + bytesOf(answer);
    this.known = new LRUCache({ maxSize, sizeCalculation });
  }

  peek(question: Question): Answer | undefined {
    return this.known.get(this.keyOf(question));
  }

  get(questions: readonly Question[]): Promise<Answer[]> {
    const keys = questions.map(this.keyOf);
    const missing = new Map<string, Question>();
    keys.forEach((key, i) => {
      if (!this.known.has(key) && !this.awaited.has(key)) missing.set(key, questions[i]);
    });
    if (missing.size > 0) this.request(missing);
    return Promise.all(keys.map((key) => this.known.get(key) ?? (this.awaited.get(key) as Promise<Answer>)));
  }

  private request(missing: ReadonlyMap<string, Question>): void {
    const asked = this.ask([...missing.values()]);
    [...missing.keys()].forEach((key, i) => {
      const answer = asked.then((answers) => {
        this.known.set(key, answers[i]);
        return answers[i];
      });
      this.awaited.set(
        key,
        answer.finally(() => this.awaited.delete(key)),
      );
    });
  }
}

/** A model that remembers what it has read and embedded, and whose failure on one passage spares the others. */
export class RememberingModel {
  readonly info: ModelInfo;
  private readonly readings: Answers<PassageText, Reading>;
  private readonly embeddings: Answers<string, Float32Array>;

  constructor(
    private readonly model: Model,
    private readonly log: (line: string) => void,
  ) {
    this.info = model.info;
    this.readings = new Answers(
      ({ text, pins }) => (pins.length === 0 ? text : `${text}\0${pins.join("\0")}`),
      (passages) => this.readApart(passages),
      READING_BYTES,
      readingBytes,
    );
    this.embeddings = new Answers(
      (text) => text,
      (texts) => model.embed(texts),
      EMBEDDING_BYTES,
      (embedding) => embedding.byteLength,
    );
  }

  known(passage: PassageText): Reading | undefined {
    return this.readings.peek(passage);
  }

  read(passages: readonly PassageText[]): Promise<Reading[]> {
    return this.readings.get(passages);
  }

  readonly embed = (texts: readonly string[]): Promise<Float32Array[]> => this.embeddings.get(texts);

  /** A `Refusal` is about the model as a whole. Any other error is taken to be about one passage. */
  private async readApart(passages: readonly PassageText[]): Promise<Reading[]> {
    try {
      return await this.model.read(passages);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (passages.length > 1) {
        const readings: Reading[] = [];
        for (const passage of passages) readings.push(...(await this.readApart([passage])));
        return readings;
      }
      // The error's message is left out, as it may quote the passage.
      this.log(`A passage of ${passages[0].text.length} characters could not be read, and yields no terms.`);
      return [EMPTY_READING];
    }
  }
}
