// XLIFF 1.x and 2.x, with the empty targets filled in.
import { segmentText } from '../formats/segment.ts';
import { sentencesIn } from '../formats/xliff.ts';
import { childrenNamed, inherited, readRecords, type XmlElement } from '../formats/xml.ts';
import { applyEdits, type Edit } from '../text/rewrite.ts';
import { checkedSource, type Direction, type Filling, type OpenDocument, type Slot } from './document.ts';
import {
  editXml,
  elementOf,
  inlineTags,
  innerRange,
  insertAfter,
  openingTag,
  replaceElement,
  startOf,
  tagBeside,
  withAttribute,
} from './xml-edits.ts';

/** What one `target` element lacks, and how to write it once each of these sources has its content. */
interface Gap {
  readonly sources: readonly XmlElement[];
  readonly edits: (contents: readonly string[], doubtful: boolean) => Edit[];
}

const hasText = (element: XmlElement | undefined): boolean => Boolean(element && segmentText(element));

function retag(xml: string, element: XmlElement, attribute: string, value: string): Edit {
  const text = withAttribute(openingTag(xml, element), attribute, value);
  return { start: startOf(xml, element), end: element.ends.tag, text };
}

/** `holder` is a `trans-unit` of version 1 or a `segment` of version 2. */
function gapIn(xml: string, holder: XmlElement): Gap | undefined {
  const [source, segmented, target] = ['source', 'seg-source', 'target'].map((name) =>
    childrenNamed(holder, name).at(0),
  );
  if (!source || !hasText(source)) return undefined;
  const sentences = sentencesIn(segmented).filter(hasText);
  const filled = (element: XmlElement, content: string): Edit =>
    replaceElement(xml, element, elementOf(openingTag(xml, element), content));

  if (hasText(target)) {
    const empty = new Map(sentencesIn(target).flatMap((mark) => (hasText(mark) ? [] : [[mark.attributes.mid, mark]])));
    const sources = sentences.filter(({ attributes }) => empty.has(attributes.mid));
    return {
      sources,
      edits: (contents) => sources.map((one, i) => filled(empty.get(one.attributes.mid)!, contents[i])),
    };
  }

  function contentOf(contents: readonly string[]): string {
    if (sentences.length === 0) return contents[0];
    const [start, end] = innerRange(xml, segmented!);
    const edits = sentences.map((sentence, i) => filled(sentence, contents[i]));
    return applyEdits(
      xml.slice(start, end),
      edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start })),
    );
  }
  return {
    sources: sentences.length > 0 ? sentences : [source],
    edits(contents, doubtful) {
      let tag = target ? openingTag(xml, target) : tagBeside(xml, source, 'target');
      const { state } = (holder.name === 'segment' ? holder : target)?.attributes ?? {};
      if (holder.name !== 'segment' && (doubtful || state)) {
        tag = withAttribute(tag, 'state', doubtful ? 'needs-review-translation' : 'translated');
      }
      const element = elementOf(tag, contentOf(contents));
      return [
        // Version 2 has no state for review, so a doubtful segment stays `initial`.
        ...(holder.name === 'segment' && state === 'initial' && !doubtful
          ? [retag(xml, holder, 'state', 'translated')]
          : []),
        target ? replaceElement(xml, target, element) : insertAfter(xml, segmented ?? source, element),
      ];
    },
  };
}

export function openXliff(name: string, xml: string, direction: Direction): OpenDocument {
  const slots: Slot[] = [];
  const writers: ((fillings: readonly Filling[]) => Edit[])[] = [];
  let kept = 0;
  let root: XmlElement | undefined;
  readRecords(name, xml, ['trans-unit', 'unit'], (unit) => {
    if (unit.attributes.restype === 'x-gettext-domain-header' || inherited(unit, 'translate') === 'no') return;
    const named = {
      source: inherited(unit, 'source-language') ?? inherited(unit, 'srcLang'),
      target: inherited(unit, 'target-language') ?? inherited(unit, 'trgLang'),
    };
    const language = checkedSource(name, named, direction);
    // Version 2 requires a file with targets to name their language.
    if (unit.name === 'unit' && !named.target) for (root = unit; root.parent;) root = root.parent;
    for (const holder of unit.name === 'unit' ? childrenNamed(unit, 'segment') : [unit]) {
      const gap = gapIn(xml, holder);
      if (gap?.sources.length === 0) kept++;
      if (!gap?.sources.length) continue;
      const first = slots.length;
      const tags = gap.sources.map((source) => inlineTags(xml, source));
      for (const [i, source] of gap.sources.entries()) {
        slots.push({ line: source.line, sources: { [language]: segmentText(source) }, flags: tags[i].flags });
      }
      writers.push((fillings) => {
        const own = fillings.slice(first, first + tags.length);
        return gap.edits(
          own.map(({ text }, i) => tags[i].around(text)),
          own.some(({ doubtful }) => doubtful),
        );
      });
    }
  });
  const naming = root ? [retag(xml, root, 'trgLang', direction.target)] : [];
  return {
    slots,
    kept,
    write: (fillings) => editXml(xml, [...naming, ...writers.flatMap((write) => write(fillings))]),
  };
}
