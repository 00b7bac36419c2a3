// XLIFF 1.x and 2.x: a row for each segment. Notes, and the suggestions in `alt-trans` and `matches`, are not read.
import { languageOfFileName } from '../rows/language-clues.ts';
import { entriesOfPairs, type Pair } from './bilingual.ts';
import type { Reading } from './entry.ts';
import { segmentText } from './segment.ts';
import { TaggedLabels } from './tagged-labels.ts';
import { childrenNamed, descendantsNamed, inherited, readRecords, type XmlElement } from './xml.ts';

type Segment = readonly [source: XmlElement | undefined, target: XmlElement | undefined];

export function sentencesIn(element: XmlElement | undefined): XmlElement[] {
  return element ? descendantsNamed(element, 'mrk').filter(({ attributes }) => attributes.mtype === 'seg') : [];
}

function segmentsOf(unit: XmlElement): Segment[] {
  const sides = (holder: XmlElement): Segment => [
    childrenNamed(holder, 'source')[0],
    childrenNamed(holder, 'target')[0],
  ];
  if (unit.name === 'unit') return childrenNamed(unit, 'segment').map(sides);
  const whole = sides(unit);
  // Trados and others keep a paragraph in one unit, and number its sentences on both sides.
  const sources = sentencesIn(childrenNamed(unit, 'seg-source')[0]);
  const targets = new Map(sentencesIn(whole[1]).map((target) => [target.attributes.mid, target]));
  return sources.length > 0 && targets.size > 0
    ? sources.map((source) => [source, targets.get(source.attributes.mid)])
    : [whole];
}

function doubtAbout(unit: XmlElement, target: XmlElement | undefined): string | undefined {
  if (inherited(unit, 'translate') === 'no') return 'It is marked as not to be translated.';
  const state = inherited(target, 'state') ?? '';
  return /^(new$|needs-)/.test(state) ? `Its state is ${state}.` : undefined;
}

export function readXliff(name: string, text: string): Reading {
  const labels = new TaggedLabels();
  const pairs: Pair[] = [];
  // A `file` element that names no languages continues in those of the one before it.
  let sourceTag: string | undefined;
  let targetTag = languageOfFileName(name)?.language;
  readRecords(name, text, ['trans-unit', 'unit'], (unit) => {
    // The header entry of a converted PO file
    if (unit.attributes.restype === 'x-gettext-domain-header') return;
    sourceTag = inherited(unit, 'source-language') ?? inherited(unit, 'srcLang') ?? sourceTag;
    targetTag = inherited(unit, 'target-language') ?? inherited(unit, 'trgLang') ?? targetTag;
    const field = (element: XmlElement | undefined, tag: string | undefined, role: string): [string, string] => {
      const own = element?.name === 'mrk' ? element.parent : element;
      return [labels.label(own?.attributes['xml:lang'] ?? tag, role), element ? segmentText(element) : ''];
    };
    const { id } = unit.attributes;
    const segments = segmentsOf(unit);
    for (const [index, [source, target]] of segments.entries()) {
      pairs.push({
        line: (source ?? unit).line,
        source: field(source, sourceTag, 'source'),
        target: field(target, targetTag, 'target'),
        facts: id ? [['id', segments.length > 1 ? `${id}/${index + 1}` : id]] : [],
        doubt: doubtAbout(unit, target),
      });
    }
  });
  return { entries: entriesOfPairs(pairs), textLabels: labels.textLabels };
}
