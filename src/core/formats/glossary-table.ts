// A glossary kept as a table: a term in each language's column, and perhaps a column for its status.
import { readsAsEntry } from '../corpus/glossary.ts';
import { languagesIn } from '../corpus/languages.ts';
import type { Row, Texts } from '../rows/row.ts';
import type { Column } from './columns.ts';
import type { Entry, Reading, Refusal } from './entry.ts';
import { expandSynonyms } from './synonyms.ts';
import { writeTable } from './table.ts';

const GLOSSARY_NAME = /glossar|termbase|terminolog|(?<![a-z])terms?(?![a-z])|用語|术语|術語/i;
const SYNONYM_SEPARATOR = /[;；|\n]/;
const SAMPLED_ROWS = 100;
/** A real glossary has some long titles and set phrases too. */
const LEAST_ENTRIES = 2 / 3;

export const RETIRED_TERM = 'It is a deprecated or forbidden term.';

/** Whether a status, in TBX's words or a spreadsheet's, says not to use the term. */
export function isRetired(status: string): boolean {
  return /^(deprecated|superseded|forbidden|prohibited|obsolete|rejected|not ?recommended|do not use|使用禁止|禁止|非推奨|禁用)(term)?(-admn-sts)?$/i.test(
    status.trim(),
  );
}

/** Each cell's first synonym, by language. */
function firstTerms({ fields }: Entry, columns: readonly Column[]): Texts {
  return Object.fromEntries(
    fields.flatMap(([label, cell]) => {
      const language = columns.find((column) => column.label === label)?.language;
      return language && typeof cell === 'string' ? [[language, cell.split(SYNONYM_SEPARATOR)[0]]] : [];
    }),
  );
}

/** Short cells alone prove nothing, since interface strings are short too: its name or its header has to say so. */
export function isGlossaryTable(name: string, { entries }: Reading, columns: readonly Column[]): boolean {
  const texts = columns.filter(({ use }) => use === 'text');
  if (texts.length < 2 || columns.some(({ label }) => label === 'terms')) return false;
  if (texts.every(({ label }) => GLOSSARY_NAME.test(label))) return true;
  const ownName = /[^/\\]*(\.xlsx\/.*)?$/i.exec(name)![0];
  if (!GLOSSARY_NAME.test(ownName)) return false;
  const rows = entries.slice(0, SAMPLED_ROWS).flatMap((entry) => ('reason' in entry ? [] : [firstTerms(entry, texts)]));
  const filled = rows.filter((row) => Object.keys(row).length > 0);
  return filled.filter(readsAsEntry).length > LEAST_ENTRIES * filled.length;
}

/** One entry for each synonym in a cell, and none for a row whose status retires it. */
export function splitGlossaryCells(reading: Reading, columns: readonly Column[]): Reading {
  const textLabels = new Set(columns.filter(({ use }) => use === 'text').map(({ label }) => label));
  const entries = reading.entries.flatMap((entry): (Entry | Refusal)[] => {
    if ('reason' in entry || entry.fields.some(([label]) => label === 'terms')) return [entry];
    const cells = entry.fields.map(([label, value]) => [label, String(value)] as const);
    if (cells.some(([label, cell]) => !textLabels.has(label) && isRetired(cell)))
      return [{ ...entry, skip: RETIRED_TERM }];
    const fields = cells
      .filter(([label]) => textLabels.has(label))
      .flatMap(([label, cell]) => cell.split(SYNONYM_SEPARATOR).map((term) => [label, term.trim()] as const));
    return expandSynonyms({ ...entry, fields: fields.filter(([, term]) => term) });
  });
  return { ...reading, entries };
}

/** The header makes it a glossary under any name. Marks are spelled out only where a term would be split without. */
export function writeGlossaryTable(entries: readonly Row[]): string[][] {
  const languages = languagesIn(entries);
  const cells = entries.map(({ texts }) => languages.map((language) => texts[language] ?? ''));
  if (languages.length < 2 || cells.flat().some((term) => SYNONYM_SEPARATOR.test(term))) return writeTable(entries);
  return [languages.map((language) => `Term (${language})`), ...cells];
}
