// TBX 2 (`martif`) and 3: concepts, each with its terms in several languages.
import type { Row } from '../rows/row.ts';
import type { Entry, Reading, Refusal } from './entry.ts';
import { isRetired, RETIRED_TERM } from './glossary-table.ts';
import { segmentText } from './segment.ts';
import { expandSynonyms } from './synonyms.ts';
import { TaggedLabels } from './tagged-labels.ts';
import { descendantsNamed, escapeXml, rawText, readRecords, type XmlElement } from './xml.ts';

function isRetiredTerm(group: XmlElement): boolean {
  const notes = descendantsNamed(group, 'termNote', 'admin', 'descrip', 'administrativeStatus');
  return notes.some((note) => {
    const value = rawText(note).trim();
    return note.attributes.type === 'forbidden' ? value === 'true' : isRetired(value);
  });
}

function readConcept(concept: XmlElement, labels: TaggedLabels): (Entry | Refusal)[] {
  const fields: [string, string][] = [];
  const retired: Entry[] = [];
  for (const section of descendantsNamed(concept, 'langSet', 'langSec')) {
    const label = labels.label(section.attributes['xml:lang'] ?? section.attributes.lang, 'term');
    for (const group of descendantsNamed(section, 'tig', 'ntig', 'termSec')) {
      const [term] = descendantsNamed(group, 'term').map(segmentText);
      if (isRetiredTerm(group)) retired.push({ line: group.line, fields: [], skip: RETIRED_TERM });
      else if (term) fields.push([label, term]);
    }
  }
  // What is left of a pair whose one side is forbidden must not be taught by itself.
  const orphaned = retired.length > 0 && new Set(fields.map(([label]) => label)).size < 2;
  return orphaned ? retired : [...expandSynonyms({ line: concept.line, fields }), ...retired];
}

export function readTbx(name: string, text: string): Reading {
  const labels = new TaggedLabels();
  const entries: (Entry | Refusal)[] = [];
  readRecords(name, text, ['termEntry', 'conceptEntry'], (concept) => {
    for (const entry of readConcept(concept, labels)) entries.push(entry);
  });
  return { entries, textLabels: labels.textLabels };
}

/** TBX 2, which more tools read than its successor. */
export function writeTbx(entries: readonly Row[]): string {
  const concepts = entries.map(({ texts }, index) => {
    const sections = Object.entries(texts).map(
      ([language, term]) =>
        `        <langSet xml:lang="${escapeXml(language)}"><tig><term>${escapeXml(term)}</term></tig></langSet>\n`,
    );
    return `      <termEntry id="c${index + 1}">\n${sections.join('')}      </termEntry>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<martif type="TBX" xml:lang="en">
  <martifHeader><fileDesc><sourceDesc><p>Yakugo</p></sourceDesc></fileDesc></martifHeader>
  <text>
    <body xml:space="preserve">
${concepts.join('')}    </body>
  </text>
</martif>
`;
}
