// gettext PO, with the empty `msgstr`s filled in. pofile would write the whole file anew, so it only reads entries.
import PO from 'pofile';
import type { Reading } from '../formats/entry.ts';
import { applyEdits, type Edit } from '../text/rewrite.ts';
import { checkedSource, type Direction, type Filling, type OpenDocument, type Slot } from './document.ts';

const STRINGS = String.raw`(?:\s*".*")+`;
/** Captures the comments, and the `msgstr` lines. */
const ENTRY = new RegExp(
  String.raw`^((?:#(?!~).*\r?\n)*)[ \t]*(?:msgctxt${STRINGS}\s*)?msgid${STRINGS}(?:\s*msgid_plural${STRINGS})?\s*((?:\s*msgstr(?:\[\d+\])?${STRINGS})+)`,
  'gm',
);

const ESCAPES: Readonly<Record<string, string>> = { '\n': 'n', '\r': 'r', '\t': 't' };

function quoted(text: string): string {
  return `"${text.replace(/["\\\n\r\t]/g, (character) => `\\${ESCAPES[character] ?? character}`)}"`;
}

/** gettext leaves a fuzzy translation unused until a person has seen it. Flags come before any `#|` line. */
function withFuzzy(comments: string, newline: string): string {
  if (/^#,/m.test(comments)) return /^#,.*\bfuzzy\b/m.test(comments) ? comments : comments.replace(/^#,/m, '#, fuzzy,');
  return comments.replace(/^(?=#\|)|(?![^])/m, `#, fuzzy${newline}`);
}

export function openPo(name: string, text: string, { textLabels }: Reading, direction: Direction): OpenDocument {
  const named = { source: textLabels?.get('msgid'), target: textLabels?.get('msgstr') };
  const language = checkedSource(name, named, direction);
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const slots: Slot[] = [];
  const writers: ((fillings: readonly Filling[]) => Edit[])[] = [];
  let [kept, line, counted] = [0, 1, 0];
  for (const { 0: entry, 1: comments, 2: translations, index } of text.matchAll(ENTRY)) {
    const item = PO.parse(`msgid ""\n\n${entry.slice(comments.length)}`).items.at(0);
    if (!item?.msgid) continue;
    line += text.slice(counted, index + comments.length).split('\n').length - 1;
    counted = index + comments.length;
    const forms = [...translations.matchAll(new RegExp(String.raw`(msgstr(?:\[\d+\])?)${STRINGS}`, 'g'))];
    const empty = [...forms.entries()].filter(([form]) => !item.msgstr[form]);
    if (empty.length === 0) kept++;
    const first = slots.length;
    // A language with one form uses it for any number, and Arabic's singular is its second.
    const singular = item.msgid_plural && forms.length === 1 ? -1 : Number(forms.length === 6);
    for (const [form] of empty) {
      slots.push({ line, sources: { [language]: form === singular ? item.msgid : (item.msgid_plural ?? item.msgid) } });
    }
    const offset = index + entry.length - translations.length;
    writers.push((fillings) => {
      const own = fillings.slice(first, first + empty.length);
      const edits = empty.map(([, { 0: whole, 1: keyword, index: at }], i) => ({
        start: offset + at,
        end: offset + at + whole.length,
        text: `${keyword} ${quoted(own[i].text)}`,
      }));
      const flagging = { start: index, end: index + comments.length, text: withFuzzy(comments, newline) };
      return own.some(({ doubtful }) => doubtful) ? [flagging, ...edits] : edits;
    });
  }
  return {
    slots,
    kept,
    write: (fillings) =>
      applyEdits(
        text,
        writers.flatMap((write) => write(fillings)),
      ).replace(/(Content-Type: text\/plain; *charset=)(?!utf-8)[\w-]+/i, '$1UTF-8'),
  };
}
