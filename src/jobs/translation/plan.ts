// Cuts an input into pieces that the model can translate whole.
import type { Flag } from '../../core/contract.ts';
import { inputsOf, pickTexts } from '../../core/mixes.ts';
import type { Language, Texts } from '../../core/rows/row.ts';
import { bisect } from '../../core/text/clauses.ts';
import { needsTranslation } from '../../core/text/codes.ts';
import { type Segment, segmentsOf } from '../../core/text/segments.ts';
import { sourcesOf } from '../../core/tokenizer/prompt.ts';
import { LANGUAGE_TOKEN } from '../../core/tokenizer/vocabulary.ts';
import type { Model } from '../model.ts';
import { SentenceTask } from './sentence.ts';

export interface Piece extends Segment {
  /** Absent where the text stays as it is. */
  readonly task?: SentenceTask;
  readonly flags: readonly Flag[];
}

/** How much of the positions one source may fill. Its translation has to fit them too, and may be longer. */
const SOURCE_SHARE = 0.6;
/** Once a sentence must be split, its parts may as well be of a length that models are trained on. */
const PART_TOKENS = 80;

function fits({ model, prompt, sources }: SentenceTask, most = Infinity): boolean {
  const { positions } = model.config;
  const limit = Math.min(most, SOURCE_SHARE * positions);
  const count = (language: Language): number => prompt.filter((token) => token.language === language).length;
  return prompt.length <= positions && Object.keys(sources).every((language) => count(language) <= limit);
}

/** Cuts fall between tokens, so never inside a taught term. */
function split(task: SentenceTask, taskOf: (sources: Texts) => SentenceTask, sources: Texts): Texts[] {
  if (fits(task, PART_TOKENS)) return [sources];
  const halves = Object.entries(sources).map(([language, text]) => {
    // The prompt may have a language token before the text, or lack its opening quote.
    const given = task.texts[language];
    const shift = given.endsWith(text) ? given.length - text.length : -text.indexOf(given);
    const places = task.prompt.filter((token) => token.language === language).map(({ start }) => start - shift);
    return { language, parts: bisect(text, language, places) };
  });
  if (halves.some(({ parts }) => !parts)) {
    task.model.checkLength(task.prompt, 'A sentence');
    return [sources];
  }
  return [0, 1].flatMap((side) => {
    const half = Object.fromEntries(halves.map(({ language, parts }) => [language, parts![side]]));
    return split(taskOf(half), taskOf, half);
  });
}

/** The pieces of an input in reading order, and the white space after the last. */
export function planInput(model: Model, input: Texts, target: Language): { pieces: Piece[]; end: string } {
  const { profile } = model;
  const languages = sourcesOf(profile, input);
  if (languages.length === 0) return { pieces: [], end: Object.values(pickTexts(input, profile.sources))[0] ?? '' };
  const [lead] = languages;
  // A `>>cmn_Hans<<` that she typed holds for every sentence.
  const [code = ''] = LANGUAGE_TOKEN.exec(input[lead]) ?? [];
  const body = code ? input[lead].slice(code.length).trimStart() || code : input[lead];
  const texts = { ...Object.fromEntries(languages.map((language) => [language, input[language]])), [lead]: body };
  const readsAlone = inputsOf(profile, { [lead]: body }).length > 0;
  const taskOf = (sources: Texts): SentenceTask =>
    new SentenceTask(model, code && sources[lead] ? { ...sources, [lead]: code + sources[lead] } : sources, target);

  function piecesOf({ sources, gap }: Segment): Piece[] {
    if (!Object.values(sources).some(needsTranslation)) return [{ sources, gap, flags: [] }];
    const used = Object.keys(sources);
    const flags: Flag[] = used.length < languages.length ? [{ kind: 'alone', languages: used }] : [];
    const task = taskOf(sources);
    if (fits(task)) return [{ sources: task.sources, gap, task, flags }];
    // Two languages put their clauses in different orders, so their parts would not say the same.
    if (used.length > 1 && readsAlone) return piecesOf({ sources: pickTexts(sources, [used[0]]), gap });
    return split(task, taskOf, sources).map((part, i, { length }) => {
      const own = Object.values(part).some(needsTranslation) ? taskOf(part) : undefined;
      return {
        sources: own?.sources ?? part,
        gap: i === 0 ? gap : '',
        task: own,
        flags: [{ kind: 'split', part: i + 1, parts: length }, ...(i === 0 ? flags : [])],
      };
    });
  }
  return { pieces: segmentsOf(texts, readsAlone).flatMap(piecesOf), end: body.slice(body.trimEnd().length) };
}
