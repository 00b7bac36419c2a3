// Trains a group of terms: the paper's masked loss, aimed at the new pieces' embedding rows and nothing else.
import { suitable, type Use } from '../../core/carriers/frames.ts';
import type { Random } from '../../core/random.ts';
import type { Language } from '../../core/rows/row.ts';
import type { Term } from '../../core/terms/term.ts';
import type { LearnedSource, LearnedTerm } from '../../core/terms/term-file.ts';
import type { Vocabulary } from '../../core/tokenizer/vocabulary.ts';
import { embeddingName, type Side } from '../../engine/model/parameters.ts';
import type { Transformer } from '../../engine/model/transformer.ts';
import type { RowRange } from '../../engine/ops.ts';
import { Guard, joinGuardStates } from '../../engine/training/guard.ts';
import type { Example } from '../../engine/training/loss.ts';
import { Trainer } from '../../engine/training/trainer.ts';
import { idsOf, type Model } from '../model.ts';
import { readParameters } from '../model-files.ts';
import type { Lexicon } from '../terms/lexicon.ts';
import { decodeAll, outputLimit } from '../translate.ts';
import type { Carrier } from './carriers.ts';
import type { Preparation } from './prepare.ts';
import { carrierExample, pairExamples } from './term-examples.ts';
import { T } from './tune.ts';

export interface Workshop {
  readonly model: Model;
  readonly preparations: ReadonlyMap<Language, Preparation>;
  readonly random: Random;
  readonly signal?: AbortSignal;
  /** Awaited after each step. */
  readonly onStep: (loss: number) => Promise<void>;
}

interface Lesson {
  readonly term: LearnedTerm;
  readonly source: LearnedSource;
  readonly carriers: Readonly<Record<Exclude<Use, 'report'>, readonly Carrier[]>>;
}

export function mostSteps(terms: readonly Term[]): number {
  return Math.max(T.minSteps, Math.ceil((terms.flatMap((term) => term.sources).length * T.perTerm) / T.batch));
}

function lessonsOf({ preparations }: Workshop, terms: readonly LearnedTerm[]): Lesson[] {
  return terms.flatMap((term) =>
    term.sources
      .filter((source) => preparations.has(source.language))
      .map((source) => {
        const carriersFor = (use: Use): readonly Carrier[] =>
          suitable(
            preparations.get(source.language)!.carriers.filter(({ frame }) => frame.use === use),
            ({ frame }) => frame,
            source.text,
          );
        return { term, source, carriers: { train: carriersFor('train'), stop: carriersFor('stop') } };
      }),
  );
}

/** Starts each piece at the mean of the probes of its kind, with noise to tell it from the others. */
function untrained(
  { model, preparations, random }: Workshop,
  terms: readonly Term[],
): { terms: LearnedTerm[]; scale: number } {
  const { config, tokenizer } = model;
  const parameters = readParameters(model.folder);
  const table = (side: Side): Float32Array => parameters.get(embeddingName(config, side))!.values;
  const scale = Math.sqrt(table('decoder').reduce((sum, value) => sum + value * value, 0) / table('decoder').length);
  function near(side: Side, vocabulary: Vocabulary, words: string[]): Float32Array {
    const ids = words.flatMap((word) => idsOf(vocabulary.encode(word)));
    const meanOf = (column: number): number =>
      ids.reduce((sum, id) => sum + table(side)[id * config.width + column], 0) / ids.length;
    return Float32Array.from(
      { length: config.width },
      (_, column) => meanOf(column) + T.noise * scale * random.normal(),
    );
  }
  return {
    scale,
    terms: terms.map((term) => {
      const probes = term.sources.map(({ language, text }) =>
        suitable(preparations.get(language)!.probes, (probe) => probe, text),
      );
      const sources = term.sources.map((source, i) => ({
        ...source,
        embedding: near(
          'encoder',
          tokenizer.source,
          probes[i].map((probe) => probe.source),
        ),
      }));
      const embedding = near(
        'decoder',
        tokenizer.target,
        probes.flat().map((probe) => probe.target),
      );
      return {
        ...term,
        sources,
        piece: model.lexicon.basePiece(term) === undefined ? { embedding, bias: T.bias } : undefined,
      };
    }),
  };
}

/** For each lesson, the share of unseen carriers that get the term once, with no rule to help: as an export would. */
async function check(
  { model, random, signal }: Workshop,
  network: Transformer,
  lexicon: Lexicon,
  lessons: readonly Lesson[],
): Promise<number[]> {
  const each = Math.max(4, Math.ceil(32 / lessons.length));
  const inputs = lessons.flatMap(({ term, source, carriers }) =>
    Array.from({ length: each }, () => {
      const example = carrierExample(model, lexicon, term, source, random.pick(carriers.stop));
      return { source: example.source, maxTokens: outputLimit(example.source) };
    }),
  );
  const outputs = await decodeAll(network, inputs, { ...model.generation, beam: 1 }, { signal });
  return lessons.map(
    ({ term }, i) =>
      outputs.slice(i * each, (i + 1) * each).filter((ids) => ids.includes(lexicon.idOf(term))).length / each,
  );
}

async function readTrained(
  network: Transformer,
  lexicon: Lexicon,
  terms: readonly LearnedTerm[],
  rows: Record<Side, RowRange>,
): Promise<LearnedTerm[]> {
  const { ops, config, output } = network;
  const [sources, targets, biases] = await Promise.all([
    ops.readWeight(embeddingName(config, 'encoder'), rows.encoder),
    ops.readWeight(output.weight, rows.decoder),
    ops.readWeight(output.bias, rows.decoder),
  ]);
  const row = (values: Float32Array, i: number): Float32Array => values.slice(i * config.width, (i + 1) * config.width);
  return terms.map((term) => {
    const place = lexicon.idOf(term) - rows.decoder.first;
    return {
      ...term,
      sources: term.sources.map((source) => ({
        ...source,
        embedding: row(sources, lexicon.idOf(source) - rows.encoder.first),
      })),
      piece: term.piece && { embedding: row(targets, place), bias: biases[place] },
    };
  });
}

/** `earlier` terms stay as they are, and the new ones learn to keep out of their way. */
export async function trainPieces(
  workshop: Workshop,
  earlier: readonly LearnedTerm[],
  group: readonly Term[],
): Promise<LearnedTerm[]> {
  const { model, preparations, random } = workshop;
  const { terms, scale } = untrained(workshop, group);
  const lexicon = model.lexiconOf([...earlier, ...terms]);
  const frozen = model.lexiconOf(earlier).rows.length;
  const count = lexicon.rows.length - frozen;
  const rows = {
    encoder: { first: lexicon.first.source + frozen, count },
    decoder: { first: lexicon.first.target + frozen, count },
  };
  const lessons = lessonsOf(workshop, terms);
  const earlierLessons = lessonsOf(
    workshop,
    earlier.filter((term) => term.language === group[0].language),
  );
  const pairs = terms.flatMap((term) => pairExamples(model, lexicon, term));
  const draw = ({ term, source, carriers }: Lesson): Example =>
    carrierExample(model, lexicon, term, source, random.pick(carriers.train));
  const some = <Item>(items: readonly Item[], wanted: number): Item[] => random.shuffle(items).slice(0, wanted);

  const network = model.createNetwork(lexicon.rows);
  let trainer: Trainer | undefined;
  let guard: Guard | undefined;
  try {
    const trained = new Map([
      [embeddingName(model.config, 'encoder'), rows.encoder],
      [network.output.weight, rows.decoder],
      [network.output.bias, rows.decoder],
    ]);
    trainer = new Trainer(network, { dropout: T.dropout ?? 0, smoothing: 0, seed: random.integer(2 ** 31), trained });
    guard = new Guard(
      network,
      joinGuardStates(Array.from(preparations.values(), (preparation) => preparation.guard)),
      rows.decoder,
    );
    const steps = mostSteps(group);
    let queue: Lesson[] = [];
    for (let step = 0; step < steps; step++) {
      while (queue.length < T.batch) queue = [...queue, ...random.shuffle(lessons)];
      const batch = [
        ...queue.splice(0, T.batch).map(draw),
        ...some(earlierLessons, T.old).map(draw),
        ...some(pairs, T.pairs),
      ];
      const penalty = guard;
      trainer.optimizer.backward(() => penalty.losses(random, T.guardStates, T.guard / terms.length)).dispose();
      const loss = await trainer.step(batch, T.rate * scale * Math.min(1, (T.decay ?? 3) * (1 - step / steps)));
      await workshop.onStep(loss);
      if (T.log && (step + 1) % T.log === 0) {
        const shares = await check(workshop, network, lexicon, lessons);
        console.error(step + 1, loss.toFixed(3), (shares.reduce((a, b) => a + b) / shares.length).toFixed(3));
      }
    }
    return await readTrained(network, lexicon, terms, rows);
  } finally {
    guard?.dispose();
    trainer?.dispose();
    network.dispose();
  }
}
