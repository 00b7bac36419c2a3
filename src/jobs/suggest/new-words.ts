// The new-word list of Goto et al.: what a corpus has and a reference corpus lacks.
import type { JobControl } from '../../core/contract.ts';
import { UserError } from '../../core/errors.ts';
import {
  MOST_SUGGESTIONS,
  type Suggestion,
  type SuggestProgress,
  type SuggestRequest,
} from '../../core/suggest/contract.ts';
import { suggestionOf } from '../../core/suggest/ranking.ts';
import { Reference } from '../../core/suggest/reference.ts';
import { type Knowledge, shortlist, visitAll } from './shortlist.ts';

/** `reference` holds texts in the target language. */
export async function suggestNewWords(
  request: SuggestRequest & { readonly reference: readonly string[] },
  control: JobControl<SuggestProgress> = {},
): Promise<Suggestion[]> {
  const { rows, target } = request;
  if (request.reference.length === 0) {
    throw new UserError('The reference corpus has no text in the target language. Choose another.');
  }
  const reference = new Reference(target);
  await visitAll(request.reference, 'reference', control, (text) => reference.add(text));
  const knowledge: Knowledge = {
    reads: ({ texts }) => Object.keys(texts).length > 1,
    isCommon: (key) => reference.isCommon(key),
    novelty: (candidate) => reference.novelty(candidate),
    has: (key) => reference.has(key),
  };
  const best = await shortlist(request, knowledge, MOST_SUGGESTIONS, control);
  return best.map(({ candidate }) => suggestionOf(candidate, candidate.places[0], rows, target));
}
