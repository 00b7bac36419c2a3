// The encoder's input for each mix of Utsuro et al., such as `<ENZH2JA> english <CONCAT> chinese </s>`.
import { UserError } from '../errors.ts';
import type { Direction, Mix, ModelProfile } from '../model/profile.ts';
import { parseLanguage } from '../rows/language.ts';
import type { Language, Texts } from '../rows/row.ts';
import type { MarianTokenizer } from './marian-tokenizer.ts';
import type { PromptToken, Token } from './token.ts';
import { LANGUAGE_TOKEN, type Vocabulary } from './vocabulary.ts';

export const CONCAT_TAG = '<CONCAT>';
export const NULL_TAG = '<NULL>';

interface PromptShape {
  readonly tagged: boolean;
  /** How many of the model's sources a prompt holds. `padded` is all of them, with <NULL> for the missing. */
  readonly takes: 'one' | 'any' | 'all' | 'padded';
}

const SHAPES: Readonly<Record<Mix, PromptShape>> = {
  single: { tagged: false, takes: 'one' },
  concat: { tagged: false, takes: 'all' },
  null: { tagged: false, takes: 'padded' },
  pseudo: { tagged: false, takes: 'all' },
  'many-to-one': { tagged: true, takes: 'one' },
  tagged: { tagged: true, takes: 'any' },
  'tagged-overlap': { tagged: true, takes: 'any' },
};

/** `<ENZH2JA>` for English and Chinese into Japanese. */
export function directionTag(sources: readonly Language[], target: Language): string {
  return `<${sources.join('')}2${target}>`.replaceAll('-', '').toUpperCase();
}

export function isTagged(mix: Mix): boolean {
  return SHAPES[mix].tagged;
}

/** Every tag that some mix of these languages could call for. */
export function allTags(sources: readonly Language[], target: Language): string[] {
  const sets = sources.reduce<Language[][]>(
    (found, source) => [...found, ...found.map((set) => [...set, source])],
    [[]],
  );
  return [...sets.slice(1).map((set) => directionTag(set, target)), CONCAT_TAG, NULL_TAG];
}

/** The model's sources that have a text, in the model's order. */
export function sourcesOf(profile: Direction, texts: Texts): Language[] {
  return profile.sources.filter((language) => texts[language]?.trim());
}

function checkRequest({ sources, targets, mix }: ModelProfile, present: readonly Language[], target: Language): void {
  const { takes } = SHAPES[mix];
  if (!targets.includes(target)) {
    throw new UserError(`The model translates into ${targets.join(' and ')}, not into ${target}.`);
  }
  if (present.length === 0) throw new UserError(`There is no text in ${sources.join(' or ')} to translate.`);
  if (takes === 'one' && present.length > 1) {
    throw new UserError(`The model reads one source at a time. Give it ${present.join(' or ')} alone.`);
  }
  if (takes === 'all' && present.length < sources.length) {
    const missing = sources.filter((language) => !present.includes(language));
    throw new UserError(`The model needs ${sources.join(' and ')} together, and ${missing.join(' and ')} is missing.`);
  }
}

/** An OPUS-MT model's token for the target, if it has one; of `>>cmn<<` and `>>cmn_Hans<<`, the more exact. */
function targetToken(vocabulary: Vocabulary, target: Language): string | undefined {
  return vocabulary.languageTokens
    .filter((token) => languageOfToken(token) === target)
    .sort((a, b) => b.length - a.length)[0];
}

/** Kept because a multilingual model has hundreds of tokens, and every prompt asks about each. */
const tokenLanguages = new Map<string, Language | undefined>();

function languageOfToken(token: string): Language | undefined {
  if (!tokenLanguages.has(token)) tokenLanguages.set(token, parseLanguage(token.slice(2, -2)));
  return tokenLanguages.get(token);
}

/** A prompt's tags, with each source's language in place of its text. */
export function promptPattern({ sources, mix }: Direction, present: readonly Language[], target: Language): string[] {
  const { tagged, takes } = SHAPES[mix];
  const body = (takes === 'padded' ? sources : present).flatMap((language, index) => [
    ...(index > 0 ? [CONCAT_TAG] : []),
    present.includes(language) ? language : NULL_TAG,
  ]);
  return tagged ? [directionTag(present, target), ...body] : body;
}

/** Each source is encoded on its own, so a token's range refers to the text of its language. Ends in `</s>`. */
export function buildPrompt(
  tokenizer: MarianTokenizer,
  profile: ModelProfile,
  sources: Texts,
  target: Language,
  encode: (text: string, language: Language) => Token[] = (text) => tokenizer.source.encode(text),
): PromptToken[] {
  const vocabulary = tokenizer.source;
  const present = sourcesOf(profile, sources);
  checkRequest(profile, present, target);

  const chosenByUser = LANGUAGE_TOKEN.test(sources[present[0]]);
  const opening = !isTagged(profile.mix) && !chosenByUser && targetToken(vocabulary, target);
  const body = promptPattern(profile, present, target).flatMap((part): PromptToken[] =>
    present.includes(part)
      ? encode(sources[part], part).map((token) => ({ ...token, language: part }))
      : [vocabulary.tag(part)],
  );
  return [...(opening ? [vocabulary.tag(opening)] : []), ...body, tokenizer.eos];
}
