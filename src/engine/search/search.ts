// Batched greedy and beam search. A sentence leaves the batch when its beam is done.
import { UserError } from '../../core/errors.ts';
import type { GenerationConfig } from '../../core/model/config.ts';
import type { Ids, Transformer } from '../model/transformer.ts';
import { Beam, type Candidate, type Finished, type Hypothesis } from './beam.ts';
import { Decoder, type Prediction } from './decoder.ts';

export interface SearchInput {
  readonly source: Ids;
  /** A shorter limit than the model's on the output's tokens. */
  readonly maxTokens?: number;
  /** Ids from `open` up that this sentence may use, each as often as it is listed. */
  readonly quota?: Ids;
}

export interface SearchSettings extends GenerationConfig {
  /** Ids from here up are ruled out, as if the model did not have them. All but `<pad>` are open by default. */
  readonly open?: number;
  /** Awaited before each step. */
  readonly pause?: () => Promise<void>;
}

/** The distinct ids of a quota that a hypothesis has not used up. */
function unspent(quota: Ids, ids: Ids): number[] {
  const left = [...quota];
  for (const id of ids) if (left.includes(id)) left.splice(left.indexOf(id), 1);
  return [...new Set(left)];
}

function logSumExp(logits: readonly number[]): number {
  const peak = Math.max(...logits);
  return peak + Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - peak), 0));
}

function extend(parent: Hypothesis, prediction: Prediction, picks: Ids, padId: number): Candidate[] {
  const { cacheRows, bestIds, bestLogits } = prediction;
  const pickLogits = [...prediction.pickLogits.subarray(0, picks.length)];
  const logTotal = logSumExp([prediction.logTotal, ...pickLogits]);
  if (!Number.isFinite(logTotal)) throw new UserError("The model's weights are damaged: its scores are not numbers.");
  const logits = [...bestLogits, ...pickLogits];
  return [...bestIds, ...picks]
    .map((id, i) => ({ parent, id, logProbability: parent.logProbability + logits[i] - logTotal, cacheRows }))
    .filter(({ id }) => id !== padId);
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
  const padPick = !settings.renormalize && padId >= open ? [padId] : [];
  const longest = Math.min(settings.maxLength - 1, positions);
  const beams = inputs.map(({ maxTokens = longest }) => new Beam(settings, eosId, Math.min(longest, maxTokens)));
  const decoder = new Decoder(
    model,
    inputs.map((input) => input.source),
  );
  try {
    while (beams.some((beam) => beam.running.length > 0)) {
      await settings.pause?.();
      const queries = beams.flatMap((beam, sentence) =>
        beam.running.map((hypothesis) => ({
          hypothesis,
          sentence,
          lastId: hypothesis.ids.at(-1) ?? startId,
          cacheRows: hypothesis.cacheRows,
          picks: [...unspent(inputs[sentence].quota ?? [], hypothesis.ids), ...padPick],
        })),
      );
      const predictions = await decoder.step(queries, open, k);
      const candidates = beams.map((): Candidate[] => []);
      for (const [i, { hypothesis: parent, sentence, picks }] of queries.entries()) {
        const mustEnd = settings.forceEos && parent.ids.length + 1 >= beams[sentence].limit;
        if (mustEnd) candidates[sentence].push({ ...parent, parent, id: eosId });
        else candidates[sentence].push(...extend(parent, predictions[i], picks, padId));
      }
      for (const [sentence, beam] of beams.entries()) if (beam.running.length > 0) beam.advance(candidates[sentence]);
    }
  } finally {
    decoder.dispose();
  }
  return beams.map((beam) => beam.finished);
}
