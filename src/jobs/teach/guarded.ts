// The default method: the model is frozen, and each term becomes new vocabulary pieces. See docs/teaching.md.
import type { JobControl } from '../../core/contract.ts';
import { UserError } from '../../core/errors.ts';
import { Random } from '../../core/random.ts';
import type { Language } from '../../core/rows/row.ts';
import { resolveSources, withEarlier } from '../../core/terms/collect.ts';
import type { TeachProgress, TeachRequest } from '../../core/terms/contract.ts';
import { sameTerm, type Term } from '../../core/terms/term.ts';
import { type LearnedTerm, termFileEntry } from '../../core/terms/term-file.ts';
import type { Model } from '../model.ts';
import { pacer, stopwatch } from '../pacing.ts';
import type { Preparation } from './prepare.ts';
import { Schedule } from './schedule.ts';
import { trainPieces } from './train-pieces.ts';
import { nothingToLearn, type Trained } from './trained.ts';

/** More terms than this are trained a group at a time, so that each is in nearly every batch. */
const GROUP_TERMS = 48;
const FEWEST_CARRIERS = 20;

/** The model's terms that need no training, and those that do: new ones, and known ones with a new source or example. */
export function planTerms(model: Model, marked: readonly Term[]): { kept: LearnedTerm[]; fresh: Term[] } {
  const earlier = model.lexicon.terms;
  const merged = marked.map((term) => withEarlier(term, earlier));
  const untouched = earlier.filter((term) => !marked.some((other) => sameTerm(term, other)));
  const resolved = resolveSources<Term>([...untouched, ...merged]).filter((term) => term.sources.length > 0);
  const kept: LearnedTerm[] = [];
  const fresh: Term[] = [];
  for (const term of resolved) {
    const before = earlier.find((other) => sameTerm(term, other));
    const sources = before?.sources.filter((source) => term.sources.includes(source)) ?? [];
    if (before && sources.length === term.sources.length && before.examples.length === term.examples.length)
      kept.push({ ...before, sources });
    else fresh.push(term);
  }
  return { kept, fresh };
}

export async function teachGuarded(
  model: Model,
  { kept, fresh }: ReturnType<typeof planTerms>,
  preparations: ReadonlyMap<Language, Preparation>,
  { rows, seed = 1, sources = model.profile.sources, target }: TeachRequest,
  { signal, onProgress }: JobControl<TeachProgress> = {},
): Promise<Trained> {
  const language = model.targetLanguage(target);
  const usable = rows.filter(
    (row) => row.texts[language]?.trim() && sources.some((source) => row.texts[source]?.trim()),
  );
  const marked = usable.filter((row) => row.terms.some((mark) => mark[language]));
  const skipped = { missingLanguage: rows.length - usable.length, unmarked: usable.length - marked.length, tooLong: 0 };
  if (marked.length === 0) throw nothingToLearn(skipped, sources, language);

  for (const [source, { carriers }] of preparations) {
    if (carriers.length >= FEWEST_CARRIERS) continue;
    throw new UserError(
      `The model translates too few practice sentences from ${source} steadily (${carriers.length}) to be taught this way. ` +
        'Use the masked method, or a better model.',
    );
  }

  const groupCount = Math.ceil(fresh.length / GROUP_TERMS);
  const groups = Array.from({ length: groupCount }, (_, i) => fresh.filter((_, place) => place % groupCount === i));
  const schedules = groups.map((group) => new Schedule(group.flatMap((term) => term.sources).length));
  const [pause, watch, random] = [pacer(signal), stopwatch(), new Random(seed)];
  const losses: number[] = [];
  function onStep(loss: number): void {
    const [done, total] = [losses.push(loss), schedules.reduce((steps, schedule) => steps + schedule.last, 0)];
    onProgress?.({ stage: 'training', done, total, loss, secondsLeft: watch.secondsLeft(done, total) });
  }
  let terms = kept;
  for (const [i, group] of groups.entries()) {
    terms = [
      ...terms,
      ...(await trainPieces({ model, preparations, random, pause, onStep }, terms, group, schedules[i])),
    ];
  }
  const examples = fresh.flatMap((term) => term.examples).length;
  return { files: new Map([termFileEntry({ terms })]), settings: {}, summary: { examples, skipped, losses } };
}
