// Changing the terms that a model has. Each change makes a new version.
import { UserError } from '../core/errors.ts';
import { correctedRows, hasSource } from '../core/terms/edit.ts';
import { rowsOfTerm, sameTerm, type Term } from '../core/terms/term.ts';
import { engine } from './engine.ts';
import { chooseTerms } from './marked-terms.ts';
import { chooseModel, renameModel } from './models.ts';
import { type Base, discardResult, type FinishedJob, startTeaching, teachAndKeep } from './teaching.ts';

export type Correction = Pick<Term, 'target' | 'sources'>;

export async function removeTerm(model: Base, term: Term, name: string): Promise<void> {
  const modelId = await engine.call('removeTerms', model.id, [term]);
  // The corpus may still mark it, and the next run must not bring it back.
  chooseTerms([term], false);
  await renameModel(modelId, name);
  await chooseModel(modelId);
}

export async function correctTerm(model: Base, term: Term, correction: Correction, name: string): Promise<void> {
  const losesSource = term.sources.some((source) => !hasSource(correction, source));
  const base = { ...model, target: term.language };
  const job = await teachAndKeep(base, correctedRows(term, correction), name, losesSource ? [term] : undefined);
  // The corpus may still mark it as it was, and the next run must not undo the correction.
  if (job && (losesSource || correction.target !== term.target)) chooseTerms([term], false);
}

/** Repeats a guarded run with other sources for one term. Its version is replaced, unless she has kept it. */
export async function teachAgain(job: FinishedJob, corrected: Term, name: string): Promise<void> {
  const rows = job.report.terms.flatMap(({ term }) =>
    sameTerm(term, corrected) ? correctedRows(term, corrected) : rowsOfTerm(term),
  );
  if (!job.kept) await discardResult(job);
  await startTeaching(job.base, { method: 'guarded', rows, without: job.without }, name);
}

/** `terms` are in one language. Those with no source that the other model reads are left out. */
export async function teachOnAnother(modelId: string, terms: readonly Term[], name: string): Promise<void> {
  const { sources, targets } = (await engine.call('describe', modelId)).profile;
  const target = terms[0].language;
  const rows = terms
    .filter((term) => term.sources.some(({ language }) => sources.includes(language)))
    .flatMap(rowsOfTerm);
  if (rows.length === 0 || !targets.includes(target)) {
    throw new UserError(
      `That model translates ${sources.join(', ')} into ${targets.join(', ')}, which fits none of these terms.`,
    );
  }
  await startTeaching({ id: modelId, sources, target }, { method: 'guarded', rows }, name);
}
