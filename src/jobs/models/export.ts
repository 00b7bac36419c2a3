// A folder that other Marian runtimes read, with a card that says how it came to be.
import { inputsOf } from '../../core/mixes.ts';
import { cardEntry, licenceOf, readCard } from '../../core/model/card.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import { type HistoryEntry, type ModelProfile, readProfile } from '../../core/model/profile.ts';
import { escapeMarkdown } from '../../core/tables.ts';
import type { Term } from '../../core/terms/term.ts';
import { readTermFile } from '../../core/terms/term-file.ts';
import { MarianTokenizer } from '../../core/tokenizer/marian-tokenizer.ts';
import { buildPrompt } from '../../core/tokenizer/prompt.ts';
import { mergeTerms } from '../terms/merge.ts';

/** Ends what Yakugo wrote in a card, so that the next export replaces that part and keeps the rest. */
const ORIGINAL_CARD = '<!-- The original model card follows. -->';

function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [heads, heads.map(() => '---'), ...rows.map((row) => row.map(escapeMarkdown))];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function historyTable(history: readonly HistoryEntry[]): string {
  const shown = (value: unknown): string =>
    typeof value === 'string'
      ? value
      : JSON.stringify(typeof value === 'number' ? Number(value.toPrecision(6)) : value);
  const listed = (fields: object): string =>
    Object.entries(fields)
      .map(([name, value]) => `${name}: ${shown(value)}`)
      .join(', ');
  return table(
    ['Date', 'Job', 'Settings', 'Data', 'Scores'],
    history.map(({ date, job, settings, data, scores }) => [
      date.slice(0, 10),
      job,
      ...[settings, data, scores].map(listed),
    ]),
  );
}

function termTable(terms: readonly Term[]): string {
  return table(
    ['Source', 'Translation'],
    terms.map(({ sources, target }) => [sources.map((source) => source.text).join(', '), target]),
  );
}

/** The strings that Transformers' tokenizer takes, such as `<ENZH2JA>{en}<CONCAT>{zh}`. */
function inputPatterns(folder: ModelFolder, profile: ModelProfile): string[] {
  const tokenizer = new MarianTokenizer(folder);
  const texts = Object.fromEntries(profile.sources.map((language) => [language, `{${language}}`]));
  return inputsOf(profile, texts).map((input) =>
    buildPrompt(tokenizer, profile, input, profile.targets[0], (text) => [{ ...tokenizer.eos, piece: text }])
      .slice(0, -1)
      .map((token) => token.piece)
      .join(''),
  );
}

function modelCard(folder: ModelFolder): [string, Uint8Array] {
  const profile = readProfile(folder);
  const { sources, targets, origin, history } = profile;
  const { terms } = readTermFile(folder);
  const parent = readCard(folder);
  const original = parent.body.split(ORIGINAL_CARD).at(-1)!.trim();
  const licence = licenceOf(parent);
  const base = origin
    ? escapeMarkdown(origin.name) + (origin.revision ? ` (revision ${origin.revision})` : '')
    : 'another Marian model';
  const sections = [
    `# Marian model: ${sources.join(', ')} → ${targets.join(', ')}`,
    history[0].job === 'train'
      ? 'Trained from scratch with Yakugo.'
      : `Made with Yakugo from ${base}. ` +
        (licence
          ? `That model's licence, ${escapeMarkdown(licence)}, applies to this one.`
          : 'Its files name no licence.') +
        (original && ' Its card, with its credits, follows below; the scores there are not those of this version.'),
    `## What was done\n\n${historyTable(history)}`,
    terms.length > 0 && `## Terms\n\nEach is a piece of the vocabulary.\n\n${termTable(terms)}`,
    `## Input\n\nInto ${targets[0]}, with the text in place of the braces:`,
    inputPatterns(folder, profile)
      .map((pattern) => `    ${pattern}`)
      .join('\n'),
    ORIGINAL_CARD,
    original,
  ];
  // The hub shows `model-index` as this model's own scores.
  const { 'model-index': _scores, ...kept } = parent.fields;
  return cardEntry({
    fields: {
      ...kept,
      language: [...new Set([...sources, ...targets])],
      library_name: 'transformers',
      pipeline_tag: 'translation',
      ...(origin?.revision && { base_model: origin.name }),
    },
    body: sections.filter(Boolean).join('\n\n'),
  });
}

/** A model that nothing was done to keeps its own card. */
export function exportFolder(folder: ModelFolder): ModelFolder {
  const merged = mergeTerms(folder);
  return readProfile(folder).history.length > 0 ? new Map([...merged, modelCard(folder)]) : merged;
}
