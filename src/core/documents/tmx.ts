// TMX, with a variant in the target language added to each unit that lacks one.
import { segmentText } from '../formats/segment.ts';
import { childrenNamed, readRecords, type XmlElement } from '../formats/xml.ts';
import { parseLanguages } from '../rows/language.ts';
import type { Edit } from '../text/rewrite.ts';
import type { Direction, OpenDocument, Slot } from './document.ts';
import { editXml, elementOf, inlineTags, insertAfter, replaceElement, tagBeside, withAttribute } from './xml-edits.ts';

export function openTmx(name: string, xml: string, { sources, target }: Direction): OpenDocument {
  const slots: Slot[] = [];
  const writers: ((text: string) => Edit)[] = [];
  const languages = new Map<string, string | undefined>();
  let kept = 0;
  readRecords(name, xml, ['tu'], (unit) => {
    const variants = childrenNamed(unit, 'tuv');
    const segments = new Map<string | undefined, XmlElement>();
    for (const variant of variants) {
      const tag = variant.attributes['xml:lang'] ?? variant.attributes.lang ?? '';
      if (!languages.has(tag)) languages.set(tag, parseLanguages([tag]).get(tag));
      for (const segment of childrenNamed(variant, 'seg')) segments.set(languages.get(tag), segment);
    }
    const textIn = (language: string): string => (segments.has(language) ? segmentText(segments.get(language)!) : '');
    const present = sources.filter(textIn);
    if (textIn(target)) kept++;
    if (textIn(target) || present.length === 0) return;
    const source = segments.get(present[0])!;
    const { flags, around } = inlineTags(xml, source);
    slots.push({ line: unit.line, sources: Object.fromEntries(present.map((one) => [one, textIn(one)])), flags });
    writers.push((text) => {
      const segment = elementOf(tagBeside(xml, source, 'seg'), around(text));
      if (segments.has(target)) return replaceElement(xml, segments.get(target)!, segment);
      const attribute = source.parent!.attributes['xml:lang'] ? 'xml:lang' : 'lang';
      const tag = withAttribute(tagBeside(xml, source, 'tuv'), attribute, target);
      return insertAfter(xml, variants.at(-1)!, elementOf(tag, segment));
    });
  });
  return {
    slots,
    kept,
    write: (fillings) =>
      editXml(
        xml,
        writers.map((write, i) => write(fillings[i].text)),
      ),
  };
}
