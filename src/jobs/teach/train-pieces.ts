// Trains a group of terms: the paper's masked loss, aimed at the new pieces' embedding rows and nothing else.
import { suitable } from '../../core/carriers/frames.ts';
import type { HostTensor } from '../../core/model/safetensors.ts';
import type { Random } from '../../core/random.ts';
import type { Language } from '../../core/rows/row.ts';
import type { Term } from '../../core/terms/term.ts';
import type { LearnedTerm } from '../../core/terms/term-file.ts';
import { embeddingName, type Side } from '../../engine/model/parameters.ts';
import type { Transformer } from '../../engine/model/transformer.ts';
import type { RowRange } from '../../engine/ops.ts';
import { Guard, joinGuardStates, readGuardStates } from '../../engine/training/guard.ts';
import { Trainer } from '../../engine/training/trainer.ts';
import { readParameters } from '../model-files.ts';
import { idsOf, type Model } from '../model.ts';
import type { Lexicon } from '../terms/lexicon.ts';
import { Lessons } from './lessons.ts';
import { embeddingScale, rowNear } from './new-rows.ts';
import type { Preparation } from './prepare.ts';
import type { Schedule } from './schedule.ts';
import { pairExamples } from './term-examples.ts';

export interface Workshop {
  readonly model: Model;
  readonly preparations: ReadonlyMap<Language, Preparation>;
  readonly random: Random;
  readonly pause: () => Promise<void>;
  readonly onStep: (loss: number) => void;
}

/** Adam's step, as a share of the embedding's scale. */
const RATE = 0.08;
const FIRST_BIAS = -2;
/** States sampled each step, and the weight of their mean penalty beside the mean loss of a single term's batch. */
const GUARD = { states: 4000, weight: 1500 };
/** The user's pairs on top of each batch of carriers, as a share of it. */
const PAIRS = 0.06;
/** Sentences with earlier terms that join the guard. A new piece is tempted most where an earlier one belongs. */
const RIVAL_SENTENCES = { aTerm: 16, most: 1200 };

/** Starts each piece near the probes of its kind. */
function untrained(
  { model, preparations, random }: Workshop,
  terms: readonly Term[],
): { terms: LearnedTerm[]; scale: number } {
  const { config, tokenizer } = model;
  const parameters = readParameters(model.folder);
  const table = (side: Side): HostTensor => parameters.get(embeddingName(config, side))!;
  const scale = embeddingScale(table('decoder'));
  const started = terms.map((term) => {
    const probes = term.sources.map(({ language, text }) =>
      suitable(preparations.get(language)!.probes, (probe) => probe, text),
    );
    const sources = term.sources.map((source, i) => {
      const ids = probes[i].flatMap((probe) => idsOf(tokenizer.source.encode(probe.source)));
      return { ...source, embedding: rowNear(table('encoder'), ids, scale, random) };
    });
    const ids = probes.flat().flatMap((probe) => idsOf(tokenizer.target.encode(probe.target)));
    const piece = { embedding: rowNear(table('decoder'), ids, scale, random), bias: FIRST_BIAS };
    return { ...term, sources, piece: model.lexicon.basePiece(term) === undefined ? piece : undefined };
  });
  return { terms: started, scale };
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
  schedule: Schedule,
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
  const lessons = new Lessons(model, lexicon, preparations, terms, random);
  const rivals = earlier.filter((term) => term.language === group[0].language);
  const rivalCount = Math.min(RIVAL_SENTENCES.most, RIVAL_SENTENCES.aTerm * rivals.length);
  const rivalExamples = new Lessons(model, lexicon, preparations, rivals, random).draw(rivalCount);
  const pairs = terms.flatMap((term) => pairExamples(model, lexicon, term));

  model.makeRoom();
  const network = model.createNetwork(lexicon.rows);
  const owned: { dispose(): void }[] = [network];
  try {
    const trained = new Map([
      [embeddingName(model.config, 'encoder'), rows.encoder],
      [network.output.weight, rows.decoder],
      [network.output.bias, rows.decoder],
    ]);
    const trainer = new Trainer(network, { dropout: 0, smoothing: 0, seed: 0, trained });
    owned.push(trainer);
    const states = joinGuardStates([
      ...Array.from(preparations.values(), (preparation) => preparation.guard),
      await readGuardStates(network, rivalExamples, rows.decoder.first, workshop.pause),
    ]);
    const guard = new Guard(network, states, rows.decoder);
    owned.push(guard);
    for (let step = 0; step < schedule.last; step++) {
      const batch = [
        ...lessons.draw(schedule.batch),
        ...random.shuffle(pairs).slice(0, Math.ceil(schedule.batch * PAIRS)),
      ];
      // A term has its share of each batch, and so must have the same share of the guard's weight.
      trainer.optimizer.backward(() => guard.losses(random, GUARD.states, GUARD.weight / terms.length)).dispose();
      workshop.onStep(await trainer.step(batch, RATE * scale * schedule.rate(step)));
      await workshop.pause();
      if (schedule.wantsCheck(step + 1)) schedule.record(step + 1, await lessons.heldOutLoss(network));
    }
    return await readTrained(network, lexicon, terms, rows);
  } finally {
    for (const resource of owned) resource.dispose();
  }
}
