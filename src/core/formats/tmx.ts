// TMX 1.1 to 1.4. A row's marks, document and other facts travel in a property, which other tools keep or ignore.
import { languagesIn } from '../corpus/languages.ts';
import type { Row } from '../rows/row.ts';
import { type Entry, flattenRow, type Reading, type Refusal } from './entry.ts';
import { segmentText, verbatimText, writeSegment } from './segment.ts';
import { expandSynonyms } from './synonyms.ts';
import { TaggedLabels } from './tagged-labels.ts';
import { childrenNamed, escapeXml, NOT_XML, rawText, readRecords, type XmlElement } from './xml.ts';

const TOOL = 'Yakugo';
const PROPERTY = 'x-yakugo';

function readUnit(unit: XmlElement, labels: TaggedLabels, ours: boolean): (Entry | Refusal)[] {
  const { line } = unit;
  const property = childrenNamed(unit, 'prop').find(({ attributes }) => attributes.type === PROPERTY);
  let facts: Record<string, unknown>;
  try {
    facts = { id: unit.attributes.tuid, ...(property && (JSON.parse(rawText(property)) as object)) };
  } catch {
    return [{ line, reason: `Its ${PROPERTY} property is not valid JSON.` }];
  }
  // Marks count characters, so their text must not be tidied.
  const textOf = ours || facts.terms ? verbatimText : segmentText;
  const fields = Object.entries(facts).filter(([, value]) => value !== undefined);
  for (const variant of childrenNamed(unit, 'tuv')) {
    const label = labels.label(variant.attributes['xml:lang'] ?? variant.attributes.lang, 'seg');
    for (const segment of childrenNamed(variant, 'seg')) fields.push([label, textOf(segment)]);
  }
  return expandSynonyms({ line, fields });
}

export function readTmx(name: string, text: string): Reading {
  const labels = new TaggedLabels();
  const entries: (Entry | Refusal)[] = [];
  let ours = false;
  readRecords(name, text, ['header', 'tu'], (record) => {
    if (record.name === 'header') ours = record.attributes.creationtool === TOOL;
    else entries.push(...readUnit(record, labels, ours));
  });
  return { entries, textLabels: labels.textLabels };
}

function writeUnit(row: Row): string {
  const facts = JSON.stringify(flattenRow({ ...row, texts: {} })).replace(
    NOT_XML,
    (character) => `\\u${character.charCodeAt(0).toString(16)}`,
  );
  return [
    row.id === undefined ? '    <tu>' : `    <tu tuid="${escapeXml(row.id)}">`,
    ...(facts === '{}' ? [] : [`      <prop type="${PROPERTY}">${escapeXml(facts)}</prop>`]),
    ...Object.entries(row.texts).map(
      ([language, text]) => `      <tuv xml:lang="${escapeXml(language)}"><seg>${writeSegment(text)}</seg></tuv>`,
    ),
    '    </tu>\n',
  ].join('\n');
}

export function writeTmx(rows: readonly Row[]): string {
  const [first] = languagesIn(rows);
  const source = first && rows.every(({ texts }) => first in texts) ? escapeXml(first) : '*all*';
  return `<?xml version="1.0" encoding="UTF-8"?>
<tmx version="1.4">
  <header creationtool="${TOOL}" creationtoolversion="1" segtype="sentence" o-tmf="${TOOL}" adminlang="en" srclang="${source}" datatype="plaintext"/>
  <body>
${rows.map(writeUnit).join('')}  </body>
</tmx>
`;
}
