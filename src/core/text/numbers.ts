// Whether a translation has its source's numbers and reference numerals, however each language writes them.
import type { Language, Texts } from '../rows/row.ts';
import { fold } from '../terms/writing.ts';
import { withoutCodes } from './codes.ts';
import { composeNumber, knowsNumberWords, SCALES, valuesInWords } from './number-words.ts';

interface Figure {
  readonly written: string;
  /** What it may stand for. Two figures agree if they share one. */
  readonly meanings: readonly string[];
}

const SCALE = `(?:${[...SCALES.keys()].join('|')})(?![a-z])`;
/** Groups of thousands, or a decimal or a version number. A comma before other digits parts a list. */
const DIGITS = {
  '.': /\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)*/,
  ',': /\d{1,3}(?:[. ]\d{3})+(?!\d)(?:,\d+)?|\d+(?:[.,]\d+)*/,
};
/** The letter or prime of 12a and 12′. Later letters are mostly units. */
const SUFFIX = /(?:[a-f](?![a-z])(?!\.m)|′)?/;
/** Below this, a language whose words are not known may have spelled the number out. */
const SPELLED_BELOW = 21;

const patterns = new Map<Language, { figure: RegExp; part: RegExp; decimal: string }>();

function patternsOf(language: Language): { figure: RegExp; part: RegExp; decimal: string } {
  if (!patterns.has(language)) {
    const decimal = (0.5).toLocaleString(language).includes(',') ? ',' : '.';
    const digits = `(?:${DIGITS[decimal].source})`;
    const scaled = `(?:${digits}(?: ?${SCALE})+)+(?:${digits})?`;
    patterns.set(language, {
      figure: new RegExp(`${scaled}|${digits}${SUFFIX.source}`, 'gi'),
      part: new RegExp(`${digits}|${SCALE}`, 'g'),
      decimal,
    });
  }
  return patterns.get(language)!;
}

function figuresIn(original: string, language: Language): Figure[] {
  // The minutes of 3:00 go unsaid in 3時.
  const text = withoutCodes(original.normalize('NFKC')).replaceAll(/(?<=\d):00\b/g, '');
  const { figure, part, decimal } = patternsOf(language);
  const valueOf = (digits: string): number =>
    Number(digits.replaceAll(decimal === '.' ? ',' : /[. ](?=\d{3})/g, '').replace(',', '.'));
  return Array.from(text.matchAll(figure), ({ 0: written, index }) => {
    const folded = written.toLowerCase();
    if (/\d[a-f′]$/.test(folded)) return { written, meanings: [folded] };
    const value = composeNumber(folded.match(part)!.map((item) => (SCALES.has(item) ? item : valueOf(item))));
    const [before, after] = [text.slice(Math.max(0, index - 3), index), text.slice(index + written.length)];
    const afternoon = /^(?::\d\d)? ?p\.?m\b/i.test(after) || /午後|下午|晚上/.test(before);
    const values = Number.isNaN(value) ? [] : [value, ...(afternoon ? [value + 12] : [])];
    return { written, meanings: [folded, ...values.map(String)] };
  });
}

/** Those of the figures that none of the texts says, in digits or in words. */
function unsaid(figures: readonly Figure[], texts: Texts): string[] {
  if (figures.length === 0) return [];
  const said = new Set(
    Object.entries(texts).flatMap(([language, text]) => [
      ...figuresIn(text, language).flatMap((figure) => figure.meanings),
      ...valuesInWords(fold(text), language).map(String),
    ]),
  );
  const maySpell = !Object.keys(texts).every(knowsNumberWords);
  const lacking = figures.filter(
    ({ written, meanings }) =>
      !meanings.some((meaning) => said.has(meaning)) && !(maySpell && Number(written) < SPELLED_BELOW),
  );
  return [...new Set(lacking.map(({ written }) => written))];
}

/** With several sources, the output has to agree with one of them. */
export function compareNumbers(
  sources: Texts,
  output: string,
  target: Language,
): { missing: string[]; added: string[] } {
  if (![output, ...Object.values(sources)].some((text) => /\p{N}/u.test(text))) return { missing: [], added: [] };
  const [missing] = Object.entries(sources)
    .map(([language, text]) => figuresIn(text, language))
    .filter((figures) => figures.length > 0)
    .map((figures) => unsaid(figures, { [target]: output }))
    .sort((a, b) => a.length - b.length)
    .concat([[]]);
  // An article becomes a 1 all the time: a week, 1週間.
  const added = unsaid(figuresIn(output, target), sources).filter((written) => written !== '1' || missing.length > 0);
  return { missing, added };
}
