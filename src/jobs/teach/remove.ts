import { UserError } from '../../core/errors.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import { historyEntry } from '../../core/model/profile.ts';
import { sameTerm, type Term } from '../../core/terms/term.ts';
import { termFileEntry } from '../../core/terms/term-file.ts';
import type { Model } from '../model.ts';

/** The files that differ. No other term's rows change, and the removed terms' sentences go back to the base model. */
export function removeTerms(model: Model, unwanted: readonly Pick<Term, 'language' | 'target'>[]): ModelFolder {
  const unknown = unwanted.find((term) => !model.lexicon.terms.some((other) => sameTerm(term, other)));
  if (unknown) throw new UserError(`The model has no taught term "${unknown.target}".`);
  const terms = model.lexicon.terms.filter((term) => !unwanted.some((other) => sameTerm(term, other)));
  const data = { terms: unwanted.map((term) => term.target) };
  return new Map([
    termFileEntry({ terms }),
    historyEntry(model.profile, { job: 'forget', settings: {}, data, scores: {} }),
  ]);
}
