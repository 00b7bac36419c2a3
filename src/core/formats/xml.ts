// Streams an XML file and hands over one small tree for each record, so a memory of any size is never a whole tree.
// saxes reads no DTD, so nothing is fetched and only XML's own five entities are expanded.
import { SaxesParser } from 'saxes';
import { UserError } from '../errors.ts';
import { checkCount, LIMITS } from './limits.ts';

export interface XmlElement {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly line: number;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly parent?: XmlElement;
  /** Empty outside a record. */
  readonly children: (XmlElement | string)[];
  /** Where in the text its opening tag and the whole element end. */
  readonly ends: { readonly tag: number; element: number };
}

export function readRecords(
  name: string,
  text: string,
  recordNames: readonly string[],
  onRecord: (record: XmlElement) => void,
): void {
  const parser = new SaxesParser();
  // XML allows nothing before its declaration, but pasted text often begins with a blank line.
  const start = text.search(/\S/);
  const linesBefore = text.slice(0, start).split('\n').length - 1;
  let current: XmlElement | undefined;
  let record: XmlElement | undefined;
  let [depth, records] = [0, 0];
  const fail = (reason: string): never => {
    throw new UserError(`${name}, line ${parser.line + linesBefore}: ${reason}`);
  };
  const addText = (piece: string): void => {
    if (record) current?.children.push(piece);
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name: tag, attributes }) => {
    if (++depth > LIMITS.depth) fail(`its elements nest more than ${LIMITS.depth} deep.`);
    const line = parser.line + linesBefore;
    const ends = { tag: start + parser.position, element: text.length };
    const element = { name: tag.slice(tag.indexOf(':') + 1), line, attributes, parent: current, children: [], ends };
    if (record) current?.children.push(element);
    else if (recordNames.includes(element.name)) record = element;
    current = element;
  });
  parser.on('closetag', () => {
    current!.ends.element = start + parser.position;
    if (record && current === record) {
      checkCount(name, ++records, 'rows');
      onRecord(record);
      record = undefined;
    }
    current = current?.parent;
    depth--;
  });
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    if (cause === 'undefined entity') fail('it uses an entity that is not built into XML. Write the character itself.');
    fail(`it is not well-formed XML (${cause}).`);
  });
  parser.write(text.slice(start)).close();
}

export function childrenNamed(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child): child is XmlElement => typeof child !== 'string' && child.name === name);
}

/** The outermost elements of these names, at any depth. */
export function descendantsNamed(element: XmlElement, ...names: string[]): XmlElement[] {
  return element.children.flatMap((child) => {
    if (typeof child === 'string') return [];
    return names.includes(child.name) ? [child] : descendantsNamed(child, ...names);
  });
}

/** An attribute of an element, or else of the nearest one around it. */
export function inherited(element: XmlElement | undefined, attribute: string): string | undefined {
  return element && (element.attributes[attribute] ?? inherited(element.parent, attribute));
}

export function rawText(element: XmlElement): string {
  return element.children.map((child) => (typeof child === 'string' ? child : rawText(child))).join('');
}

/** What XML 1.0 cannot hold even as a reference: most control characters, lone surrogates and two non-characters. */
export const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** For content or an attribute. A character that XML cannot hold becomes U+FFFD. */
export function escapeXml(text: string): string {
  return text
    .replace(NOT_XML, '\uFFFD')
    .replace(/[&<>"\t\r\n]/g, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
}
