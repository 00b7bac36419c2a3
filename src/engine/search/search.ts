// Batched greedy and beam search. A sentence leaves the batch when its beam is done.
import { UserError } from '../../core/errors.ts';
import type { GenerationConfig } from '../../core/model/config.ts';
import type { Ids, Transformer } from '../model/transformer.ts';
import { Beam, type Candidate, type Finished, type Hypothesis } from './beam.ts';
import { Decoder, type Prediction } from './decoder.ts';
import { loopFinder } from './loops.ts';

export interface SearchInput {
  readonly source: Ids;
  /** A shorter limit than the model's on the output's tokens. */
  readonly maxTokens?: number;
  /** Ids from `open` up that this sentence may use, each as often as it is listed. */
  readonly quota?: Ids;
  /** Added to the logit of each id of the quota, open or not, that is not used up. */
  readonly bonus?: number;
  /** The only ids that may follow these, or undefined for a free choice. */
  readonly allowed?: (ids: Ids) => Ids | undefined;
}

export interface SearchSettings extends GenerationConfig {
  /** Ids from here up are ruled out, as if the model did not have them. All but `<pad>` are open by default. */
  readonly open?: number;
  /** Ends a hypothesis that repeats itself, which Transformers does not. */
  readonly stopLoops?: boolean;
  /** In float32 throughout, as Transformers computes. */
  readonly exact?: boolean;
  /** Awaited before each step. */
  readonly pause?: () => Promise<void>;
}

interface Wanted {
  readonly id: number;
  readonly bonus: number;
}

/** What is left of a quota after these ids. */
export function unspent(quota: Ids, ids: Ids): number[] {
  const left = [...quota];
  for (const id of ids) if (left.includes(id)) left.splice(left.indexOf(id), 1);
  return left;
}

/** A pick below `open` is in the prediction's total, and perhaps among its best, already: only its bonus is new. */
function extend(parent: Hypothesis, prediction: Prediction, picks: readonly Wanted[], open: number): Candidate[] {
  const { cacheRows, bestIds, bestLogits, pickLogits } = prediction;
  const logits = new Map(Array.from(bestIds, (id, i) => [id, bestLogits[i]]));
  let total = 1;
  for (const [i, { id, bonus }] of picks.entries()) {
    logits.set(id, pickLogits[i] + bonus);
    total += Math.exp(pickLogits[i] - prediction.logTotal) * (Math.exp(bonus) - (id < open ? 1 : 0));
  }
  const logTotal = prediction.logTotal + Math.log(total);
  if (!Number.isFinite(logTotal)) throw new UserError("The model's weights are damaged: its scores are not numbers.");
  return Array.from(logits, ([id, logit]) => ({
    parent,
    id,
    logProbability: parent.logProbability + logit - logTotal,
    cacheRows,
  }));
}

/** A step with no choice costs nothing, so that an unlikely beginning does not weigh on the length of what follows. */
function constrain(candidates: readonly Candidate[], allowed: Ids): Candidate[] {
  const ids = new Set(allowed);
  const kept = candidates.filter(({ id }) => ids.has(id));
  return kept.length === 1 ? [{ ...kept[0], logProbability: kept[0].parent.logProbability }] : kept;
}

/** For each input, its finished hypotheses, best first. */
export async function search(
  model: Transformer,
  inputs: readonly SearchInput[],
  settings: SearchSettings,
): Promise<Finished[][]> {
  const { eosId, padId, startId, positions, targetVocabulary } = model.config;
  const { open = padId === targetVocabulary - 1 ? padId : targetVocabulary } = settings;
  // A hypothesis has one way to end, so two more than the width leave enough to go on with, even without <pad>.
  const k = Math.min(open, settings.beam + 2);
  // <pad> is never written, but Transformers leaves it its share of the probability unless told to renormalise.
  const padPick = !settings.renormalize && padId >= open ? [{ id: padId, bonus: 0 }] : [];
  const longest = Math.min(settings.maxLength - 1, positions);
  const beams = inputs.map(
    ({ source, allowed, maxTokens = longest }) =>
      new Beam(
        settings,
        eosId,
        Math.min(longest, maxTokens),
        settings.stopLoops ? loopFinder(source, allowed) : undefined,
      ),
  );
  const decoder = new Decoder(
    model,
    inputs.map((input) => input.source),
    settings.exact,
  );
  try {
    while (beams.some((beam) => beam.running.length > 0)) {
      await settings.pause?.();
      const queries = beams.flatMap((beam, sentence) =>
        beam.running.map((parent) => {
          const { quota = [], bonus = 0 } = inputs[sentence];
          const left = unspent(quota, parent.ids);
          const wanted = [...Array.from(new Set(left), (id) => ({ id, bonus })), ...padPick];
          const { cacheRows, ids } = parent;
          const allowed = inputs[sentence].allowed?.(ids);
          for (const id of allowed ?? []) if (id < open && !left.includes(id)) wanted.push({ id, bonus: 0 });
          return {
            parent,
            allowed,
            wanted,
            sentence,
            lastId: ids.at(-1) ?? startId,
            cacheRows,
            picks: wanted.map(({ id }) => id),
          };
        }),
      );
      const predictions = await decoder.step(queries, open, k);
      const candidates = beams.map((): Candidate[] => []);
      for (const [i, { parent, sentence, wanted, allowed }] of queries.entries()) {
        if (settings.forceEos && parent.ids.length + 1 >= beams[sentence].limit) {
          candidates[sentence].push({ ...parent, parent, id: eosId });
          continue;
        }
        const extended = extend(parent, predictions[i], wanted, open).filter(({ id }) => id !== padId);
        candidates[sentence].push(...(allowed ? constrain(extended, allowed) : extended));
      }
      for (const [sentence, beam] of beams.entries()) if (beam.running.length > 0) beam.advance(candidates[sentence]);
    }
  } finally {
    decoder.dispose();
  }
  return beams.map((beam) => beam.finished);
}
