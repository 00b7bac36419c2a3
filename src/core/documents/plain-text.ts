import { decodeText } from '../formats/decode-text.ts';
import type { InputFile } from '../formats/import-types.ts';
import { openParts } from '../formats/open-parts.ts';
import { languageOfFileName } from '../rows/language-clues.ts';
import type { Language } from '../rows/row.ts';
import { hasCorpusEnding } from './names.ts';

export interface PlainText {
  readonly text: string;
  readonly language: Language;
}

const BLANKS = new TextEncoder().encode(' \t\r\n');
const SAMPLE_LENGTH = 10_000;

/** Scripts that are not one of Unicode's. In the others a word counts once, as a character does in these. */
const LETTERS: Readonly<Record<string, RegExp>> = {
  Jpan: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu,
  Hans: /\p{sc=Han}/gu,
  Hant: /\p{sc=Han}/gu,
  Kore: /\p{sc=Hangul}/gu,
};

/** Of the languages, the one that the name says, or else the one whose script most of the text is in. */
function likeliest(name: string, text: string, languages: readonly Language[]): Language {
  const named = languageOfFileName(name)?.language;
  if (named && languages.includes(named)) return named;
  const counts = languages.map((language) => {
    const { script = 'Latn' } = new Intl.Locale(language).maximize();
    return text.slice(0, SAMPLE_LENGTH).match(LETTERS[script] ?? new RegExp(`\\p{sc=${script}}+`, 'gu'))?.length ?? 0;
  });
  return languages[counts.indexOf(Math.max(...counts))];
}

/** Undefined for a file of any other format. */
export async function readPlainText(file: InputFile, languages: readonly Language[]): Promise<PlainText | undefined> {
  if (hasCorpusEnding(file.name)) return undefined;
  // An import refuses blank lines as empty, but their translation is the same blank lines.
  if (file.bytes.length > 0 && file.bytes.every((byte) => BLANKS.includes(byte)))
    return { text: decodeText(file.name, file.bytes, 'utf-8').text, language: languages[0] };
  const { value: part } = await openParts(file, { language: languages[0] }).next();
  if (part?.format !== 'lines' || part.name !== file.name) return undefined;
  const { text } = decodeText(file.name, file.bytes, part.encoding);
  return { text, language: likeliest(file.name, text, languages) };
}
