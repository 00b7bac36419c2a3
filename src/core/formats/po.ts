// gettext PO. pofile reads each entry, but it knows no line numbers, takes any stray line for more of the last string
// and slows quadratically on a long file, so the file is cut into entries here.
import PO from 'pofile';
import { UserError } from '../errors.ts';
import { languageOfFileName } from '../rows/language-clues.ts';
import { parseLanguage } from '../rows/language.ts';
import { entriesOfPairs, type Pair } from './bilingual.ts';
import type { Reading } from './entry.ts';
import { checkCount } from './limits.ts';

interface Block {
  line: number;
  fuzzy: boolean;
  translated: boolean;
  readonly statements: string[];
}

const STATEMENT = /^(msgctxt|msgid|msgid_plural|msgstr(?:\[\d{1,2}\])?|)\s*".*"$/s;

/** Without this before it, pofile takes an entry whose msgid begins on the next line for the header. */
const BLANK_HEADER = 'msgid ""\n\n';

function* blocksOf(name: string, text: string): Generator<Block> {
  const blank = (): Block => ({ line: 0, fuzzy: false, translated: false, statements: [] });
  let block = blank();
  for (const [index, raw] of text.split(/\r*\n|\r/).entries()) {
    const line = raw.trim();
    if (!line) continue;
    const keyword = line.startsWith('#') ? '#' : STATEMENT.exec(line)?.[1];
    if (keyword === undefined) {
      throw new UserError(
        `${name}, line ${index + 1}: "${line.slice(0, 60)}" is not a line of a PO file. Is a quote missing?`,
      );
    }
    if (block.translated && keyword && !keyword.startsWith('msgstr')) {
      yield block;
      block = blank();
    }
    if (keyword !== '#') block.statements.push(line);
    // The flags above an obsolete entry are its own.
    else if (line.startsWith('#~')) block.fuzzy = false;
    else block.fuzzy ||= /^#,.*\bfuzzy\b/.test(line);
    if (keyword === 'msgid') {
      if (block.line) throw new UserError(`${name}, line ${block.line}: this msgid has no msgstr.`);
      block.line = index + 1;
    }
    block.translated ||= keyword.startsWith('msgstr');
  }
  if (block.line) yield block;
}

/** The translations of the singular and of the plural. Japanese has one form for both, and Arabic's first is for zero. */
function pluralForms(forms: readonly string[]): [string, string] {
  return forms.length === 6 ? [forms[1], forms[3]] : [forms[0], forms[1] ?? forms[0]];
}

export function readPo(name: string, text: string): Reading {
  const pairs: Pair[] = [];
  let headers: Partial<Record<string, string>> = {};
  for (const { line, fuzzy, statements } of blocksOf(name, text)) {
    const [item] = PO.parse(BLANK_HEADER + statements.join('\n')).items;
    if (!item) {
      // Tools write the header's first field on the msgstr line, where pofile does not look.
      if (pairs.length === 0) ({ headers } = PO.parse(statements.join('\n').replace(/^msgstr\s*(?="[^"])/m, '')));
      continue;
    }
    const facts = item.msgctxt ? [['meta', { context: item.msgctxt }] as const] : [];
    const doubt = fuzzy ? 'It is marked fuzzy.' : undefined;
    const targets = pluralForms(item.msgstr);
    for (const [form, source] of [item.msgid, item.msgid_plural].entries()) {
      if (!source) continue;
      const target = targets[form]?.trim() ?? '';
      pairs.push({ line, source: ['msgid', source.trim()], target: ['msgstr', target], facts, doubt });
    }
    checkCount(name, pairs.length, 'rows');
  }
  // `sr@latin`, `ja_JP.UTF-8`, `Japanese <team@example.org>`
  const named = [headers.Language, headers['X-Poedit-Language'], headers['Language-Team']]
    .map((value = '') => value.replace(/\s*([@.<]|\(http).*/, ''))
    .find(parseLanguage);
  const textLabels = new Map([
    ['msgid', headers['X-Source-Language'] || 'en'],
    ['msgstr', named ?? (headers.Language === 'id' ? 'id-ID' : languageOfFileName(name)?.language)],
  ]);
  return { entries: entriesOfPairs(pairs), labels: [...textLabels.keys()], textLabels };
}
