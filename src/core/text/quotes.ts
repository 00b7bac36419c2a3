// Splitting a quotation into sentences leaves its marks unpaired, and a model then drops them or invents speech. So the
// marks around a sentence are taken off before it is translated, and put back in the target's own form.
import type { Language, Texts } from '../rows/row.ts';

const QUOTED = /^(["“„«「]?)\s*([^"“”„«»「」]+?)\s*(["”“»」]?)$/;
/** A quotation that ends a sentence, and not the inch mark of `It measures 12"`. */
const STOP = /[.!?…。！？]$/;

const MARKS: Readonly<Record<string, readonly [string, string]>> = {
  ja: ['「', '」'],
  'zh-Hant': ['「', '」'],
  zh: ['“', '”'],
  de: ['„', '“'],
  fr: ['«\u00A0', '\u00A0»'],
  es: ['«', '»'],
  ru: ['«', '»'],
};

export interface Unquoted {
  readonly texts: Texts;
  /** What goes before and after the translation. Either may be empty. */
  readonly marks: readonly [opening: string, closing: string];
}

/** The first text says which marks there are. One with a quotation inside it is left whole. */
export function unquote(sources: Texts, target: Language): Unquoted {
  const parts = Object.entries(sources).map(([language, text]) => {
    const [, opening, inside, closing] = (/["“”„«»「」]/.test(text) && QUOTED.exec(text)) || [];
    const isQuoted = inside && (opening || STOP.test(inside));
    return isQuoted ? { language, text: inside, opening, closing } : { language, text };
  });
  const [{ opening, closing }] = parts;
  if (!opening && !closing) return { texts: sources, marks: ['', ''] };
  const marks = MARKS[target] ?? ['"', '"'];
  return {
    texts: Object.fromEntries(parts.map(({ language, text }) => [language, text])),
    marks: [opening ? marks[0] : '', closing ? marks[1] : ''],
  };
}
