// Changes to an XML text that leave the rest of it as it is, byte for byte.
import type { Flag } from '../contract.ts';
import { CODE_TAGS, verbatimText } from '../formats/segment.ts';
import { escapeXml, type XmlElement } from '../formats/xml.ts';
import { applyEdits, type Edit } from '../text/rewrite.ts';

export function startOf(xml: string, { ends }: XmlElement): number {
  return xml.lastIndexOf('<', ends.tag - 1);
}

/** Without a closing slash. */
export function openingTag(xml: string, element: XmlElement): string {
  return xml.slice(startOf(xml, element), element.ends.tag).replace(/\s*\/>$/, '>');
}

export function innerRange(xml: string, { ends }: XmlElement): [number, number] {
  return [ends.tag, Math.max(ends.tag, xml.lastIndexOf('<', ends.element - 1))];
}

export function withAttribute(tag: string, name: string, value: string): string {
  const attribute = ` ${name}="${escapeXml(value)}"`;
  const old = new RegExp(`\\s${name}\\s*=\\s*("[^"]*"|'[^']*')`);
  return old.test(tag) ? tag.replace(old, attribute) : tag.replace(/>$/, `${attribute}>`);
}

export function elementOf(tag: string, content: string): string {
  return `${tag}${content}</${/[^<\s>]+/.exec(tag)![0]}>`;
}

/** An opening tag in the namespace of another element. */
export function tagBeside(xml: string, element: XmlElement, name: string): string {
  return `<${/^<([^\s>:]+:)?/.exec(openingTag(xml, element))![1] ?? ''}${name}>`;
}

export function replaceElement(xml: string, element: XmlElement, text: string): Edit {
  return { start: startOf(xml, element), end: element.ends.element, text };
}

/** On a line of its own if the element is. */
export function insertAfter(xml: string, element: XmlElement, text: string): Edit {
  const start = startOf(xml, element);
  const indent = /\r?\n[ \t]*$/.exec(xml.slice(Math.max(0, start - 200), start))?.[0] ?? '';
  return { start: element.ends.element, end: element.ends.element, text: indent + text };
}

/** A segment's tags and texts in order. A tag that carries code is one piece, with its code. */
function piecesOf(xml: string, segment: XmlElement): { markup?: string; text?: string }[] {
  return segment.children.flatMap((child) => {
    if (typeof child === 'string') return [{ text: child }];
    const isWhole = CODE_TAGS.has(child.name) || child.children.length === 0;
    if (!isWhole) {
      const closing = xml.slice(innerRange(xml, child)[1], child.ends.element);
      return [{ markup: openingTag(xml, child) }, ...piecesOf(xml, child), { markup: closing }];
    }
    // A line break or a character that a tag stands for reaches the translation as text.
    const text = verbatimText({ ...segment, children: [child] });
    return [text ? { text } : { markup: xml.slice(startOf(xml, child), child.ends.element) }];
  });
}

/**
 * A CAT tool refuses a target that lacks a tag of its source. So all are kept, in order: those before the first word
 * stay there, and the others follow the translation.
 */
export function inlineTags(xml: string, source: XmlElement): { flags: Flag[]; around: (text: string) => string } {
  const pieces = piecesOf(xml, source);
  const hasWords = ({ text }: (typeof pieces)[number]): boolean => Boolean(text?.trim());
  const [first, last] = [pieces.findIndex(hasWords), pieces.findLastIndex(hasWords)];
  const markup = (start: number, end?: number): string =>
    pieces
      .slice(start, end)
      .map((piece) => piece.markup ?? '')
      .join('');
  return {
    flags: markup(first, last) ? [{ kind: 'markup' }] : [],
    around: (text) => markup(0, first) + escapeXml(text) + markup(first),
  };
}

/** The result is saved as UTF-8, whatever it was read as. */
export function editXml(xml: string, edits: readonly Edit[]): string {
  return applyEdits(xml, edits).replace(/^(\s*<\?xml[^>]*encoding\s*=\s*["'])(?!utf-8["'])[^"']*/i, '$1UTF-8');
}
