// The text of a TMX, XLIFF or TBX element: what its inline tags enclose is kept, and the code they carry is dropped.
import { escapeXml, inherited, NOT_XML, rawText, type XmlElement } from './xml.ts';

/** These hold the original document's markup, or stand for it. Any other tag wraps text. */
export const CODE_TAGS = new Set(['bpt', 'ept', 'it', 'ph', 'ut', 'x', 'bx', 'ex', 'sc', 'ec']);

const CHARACTER_TYPE = 'x-character-';

/** The character that a tag stands for, as XLIFF 2's `cp` does and the placeholders of `writeSegment`. */
function characterOf(element: XmlElement): string | undefined {
  const { hex, type = '', ctype, subType } = element.attributes;
  const digits = type.startsWith(CHARACTER_TYPE) ? type.slice(CHARACTER_TYPE.length) : element.name === 'cp' && hex;
  if (digits && /^[\da-f]{1,5}$/i.test(digits)) return String.fromCodePoint(parseInt(digits, 16));
  if (!CODE_TAGS.has(element.name)) return undefined;
  // Without it, the words on either side of a line break would run together.
  const breaksLine = type === 'lb' || ctype === 'lb' || subType === 'xlf:lb' || /^<br\b/i.test(rawText(element));
  return breaksLine ? '\n' : undefined;
}

/** Exactly as written. */
export function verbatimText(segment: XmlElement): string {
  let text = '';
  let afterCode = false;
  function visit({ children }: XmlElement): void {
    for (const child of children) {
      const piece = typeof child === 'string' ? child : characterOf(child);
      if (piece !== undefined) {
        // A code between two spaces leaves one.
        text += afterCode && text.endsWith(' ') ? piece.replace(/^ /, '') : piece;
        afterCode = false;
      } else if (CODE_TAGS.has((child as XmlElement).name)) afterCode = true;
      else visit(child as XmlElement);
    }
  }
  visit(segment);
  return text;
}

/** Without the line breaks and indentation that only lay the XML out. */
export function segmentText(segment: XmlElement): string {
  const text = verbatimText(segment).trim();
  if (!text.includes('\n') || inherited(segment, 'xml:space') === 'preserve') return text;
  return text.replace(/[ \t\n]+/g, (space) => (/\n[ \t]/.test(space) ? ' ' : space));
}

/** TMX content from which `verbatimText` gives the text back, with a placeholder for what XML cannot hold. */
export function writeSegment(text: string): string {
  const illegal = text.match(NOT_XML) ?? [];
  const placeholders = illegal.map(
    (character) => `<ph type="${CHARACTER_TYPE}${character.charCodeAt(0).toString(16)}"/>`,
  );
  return text
    .split(NOT_XML)
    .map((piece, index) => escapeXml(piece) + (placeholders[index] ?? ''))
    .join('');
}
