// The expressions of a corpus that a model cannot write. Its vocabulary picks a shortlist from all rows, and the
// model itself reads a bounded sample of sentences.
import type { JobControl } from '../../core/contract.ts';
import type { Candidate, Place } from '../../core/suggest/candidates.ts';
import {
  MOST_SUGGESTIONS,
  type Suggestion,
  type SuggestProgress,
  type SuggestRequest,
} from '../../core/suggest/contract.ts';
import { byScore, type Ranked, suggestionOf, worthOf } from '../../core/suggest/ranking.ts';
import { fold, writingOf } from '../../core/terms/writing.ts';
import { inputsOf } from '../../core/mixes.ts';
import type { Language } from '../../core/rows/row.ts';
import { decodeAll, outputLimit } from '../translate.ts';
import { idsOf, type Model } from '../model.ts';
import { type Reading, Readings } from './readings.ts';
import { type Knowledge, shortlist } from './shortlist.ts';

const SHORTLIST = 400;
const EXAMPLES_READ = 2;
const TOKENS_READ = 60_000;
/** In nats. A word above one in a thousand is a common one. */
const COMMON_RARITY = 6.9;
/** What a piece costs that has no probability of its own, such as a byte. */
const UNKNOWN_RARITY = 12;
/** A corpus that has a word this many nats more often than the training text did can show no more novelty. */
const FULL_EXCESS = 8;
/** In a handful of rows every word is frequent, so a corpus counts as at least this many words. */
const LEAST_WORDS = 2000;
/** The support, in nats, at which a sentence is as likely to have a source as not, and how sharp that edge is. */
const SOURCED = { support: 10, spread: 3 };
/** Even a known word may be a synonym that the model would not have begun. */
const FIRST_TOKEN_WEIGHT = 0.3;
/** The surprise, in nats, that makes an expression half as difficult as can be. */
const HALF_SURPRISE = 8;

/** SentencePiece's probabilities are a record of the text that the model was trained on. */
function vocabularyKnowledge(model: Model, target: Language): Knowledge {
  const { spm } = model.tokenizer.target;
  const continues = !writingOf(target).spaced;
  const rarityOf = (text: string): number =>
    spm.encode(text, { continues }).reduce((sum, { piece }) => sum - (spm.score(piece) || -UNKNOWN_RARITY), 0);
  return {
    reads: ({ texts }) => inputsOf(model.profile, texts).length > 0,
    isCommon: (key) => rarityOf(key) < COMMON_RARITY,
    novelty({ text, key, examples }, words) {
      // How much more often the corpus has it than the training text did.
      const excess = Math.min(rarityOf(text), rarityOf(key)) + Math.log(examples / Math.max(words, LEAST_WORDS));
      return Math.min(1, excess / FULL_EXCESS);
    },
  };
}

/** From 0 to 1. */
function difficultyOf({ losses: [first, ...rest], support }: Reading): number {
  // Any word is improbable in a sentence that has no source, but a known word's ending follows from its beginning.
  const sourced = 1 / (1 + Math.exp(-(support - SOURCED.support) / SOURCED.spread));
  const surprise = rest.reduce((sum, loss) => sum + loss, FIRST_TOKEN_WEIGHT * sourced * first);
  // Such a sentence also teaches little.
  return ((1 + sourced) / 2) * (1 - 2 ** (-surprise / HALF_SURPRISE));
}

interface Weighed extends Ranked {
  readonly place: Place;
  readonly reading: Reading;
}

async function weigh(
  model: Model,
  { rows, target }: SuggestRequest,
  candidates: readonly Candidate[],
  control: JobControl<SuggestProgress>,
): Promise<Weighed[]> {
  const readings = new Readings(model, rows, target);
  const samples = candidates.map((): { place: Place; read: () => Reading }[] => []);
  // Every candidate gets one example before any gets a second.
  for (let round = 0; round < EXAMPLES_READ; round++) {
    for (const [i, { places }] of candidates.entries()) {
      const place = places.at(round);
      const read = place && readings.tokens < TOKENS_READ && readings.add(place);
      if (read) samples[i].push({ place, read });
    }
  }
  await readings.measure(control);
  return candidates.flatMap((candidate, i) => {
    const own = samples[i].map(({ place, read }) => ({ place, reading: read() }));
    if (own.length === 0) return [];
    const difficulty = own.reduce((sum, { reading }) => sum + difficultyOf(reading), 0) / own.length;
    const [best] = own.sort((a, b) => b.reading.support - a.reading.support);
    return [{ candidate, score: worthOf(candidate, difficulty), ...best }];
  });
}

export async function suggest(
  model: Model,
  request: SuggestRequest,
  control: JobControl<SuggestProgress> = {},
): Promise<Suggestion[]> {
  const target = model.targetLanguage(request.target);
  const taught = model.lexicon.terms.filter((term) => term.language === target).map((term) => term.target);
  const wanted = { ...request, excluded: [...(request.excluded ?? []), ...taught] };
  const listed = await shortlist(wanted, vocabularyKnowledge(model, target), SHORTLIST, control);
  const weighed = await weigh(
    model,
    request,
    listed.map(({ candidate }) => candidate),
    control,
  );
  const best = weighed.sort(byScore).slice(0, MOST_SUGGESTIONS);

  const sources = [...new Set(best.map(({ reading }) => reading.source))];
  const inputs = sources.map((texts) => {
    const source = idsOf(model.prompt(texts, target)).slice(0, model.config.positions);
    return { source, maxTokens: outputLimit(source) };
  });
  const outputs = await decodeAll(model.network, inputs, model.searchSettings(1), {
    signal: control.signal,
    onProgress: (progress) => control.onProgress?.({ stage: 'translating', ...progress }),
  });
  return best.flatMap(({ candidate, place, reading }) => {
    const output = model.tokenizer.target.decode(outputs[sources.indexOf(reading.source)]);
    if (fold(output).includes(candidate.key)) return [];
    const suggestion = suggestionOf(candidate, place, request.rows, target);
    return [{ ...suggestion, sample: { ...suggestion.sample, output } }];
  });
}
