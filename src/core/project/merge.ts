// Importing a project adds to the one that is there. It replaces nothing, and importing it again adds nothing.
import { newRowKey } from '../corpus/entries.ts';
import { isRecord } from '../formats/entry.ts';
import { rowsOfTerm } from '../terms/term.ts';
import type { Project, ProjectCorpus } from './contract.ts';
import { portableSettings } from './portable.ts';

/** What was added. */
export interface ImportSummary {
  readonly corpora: number;
  readonly rows: number;
  readonly versions: number;
  readonly records: number;
  readonly settings: number;
  /** Terms that came without their model, and became a corpus. */
  readonly terms: number;
  /** Records and settings that were passed over, because a different one was there. */
  readonly keptOwn: number;
}

export interface CorpusNames {
  /** For an unnamed corpus that joins others. */
  readonly file: string;
  readonly terms: string;
}

/** Whatever the order of their keys. What JSON cannot tell apart is the same. */
function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => same(item, b[at]));
  if (isRecord(a) && isRecord(b)) return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
  return a === b || (typeof b === 'number' && JSON.stringify(a) === JSON.stringify(b));
}

/** Lists of terms are joined. Anything else that is there stays. */
function joined(own: unknown, theirs: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(theirs)) return [...new Set([...own, ...theirs])];
  if (!isRecord(own) || !isRecord(theirs)) return own ?? theirs;
  return Object.fromEntries(Object.keys({ ...own, ...theirs }).map((key) => [key, joined(own[key], theirs[key])]));
}

function freeName(wanted: string, corpora: readonly ProjectCorpus[]): string {
  const taken = new Set(corpora.map(({ name }) => name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
  return name;
}

/** `ids` says what each of their corpora is here. */
function mergeCorpora(own: readonly ProjectCorpus[], theirs: readonly ProjectCorpus[], fileName: string) {
  const added: ProjectCorpus[] = [];
  const ids = new Map<unknown, string>();
  for (const { id, name, rows } of theirs) {
    const twin = own.find((corpus) => same(corpus.rows, rows) && (rows.length > 0 || corpus.name === name));
    if (twin) ids.set(id, twin.id);
    if (twin || (name === undefined && rows.length === 0)) continue;
    const all = [...own, ...added];
    const staysUnnamed = name === undefined && all.every((corpus) => corpus.name !== undefined);
    added.push({ id: newRowKey(), name: staysUnnamed ? undefined : freeName(name ?? fileName, all), rows });
    ids.set(id, added.at(-1)!.id);
  }
  return { added, ids };
}

const TERMS_ID = '';

/** `additions` is what must be stored. */
export function mergeProject(
  own: Project,
  theirs: Project,
  names: CorpusNames,
): { additions: Project; summary: ImportSummary } {
  const termRows = theirs.terms.flatMap(rowsOfTerm);
  const taught = termRows.length > 0 ? [{ id: TERMS_ID, name: names.terms, rows: termRows }] : [];
  const { added: corpora, ids } = mergeCorpora(own.corpora, [...theirs.corpora, ...taught], names.file);
  const versions = theirs.versions.filter(({ id }) => !own.versions.some((version) => version.id === id));

  let keptOwn = 0;
  function newValues(
    mine: Project['settings'] = {},
    others: Project['settings'],
    isList: (name: string) => boolean,
  ): Project['settings'] {
    const entries = Object.entries(others).flatMap(([name, value]) => {
      const merged = isList(name) ? joined(mine[name], value) : (mine[name] ?? value);
      if (!isList(name) && !same(merged, value)) keptOwn++;
      return same(merged, mine[name]) ? [] : [[name, merged] as const];
    });
    return Object.fromEntries(entries);
  }

  const records = Object.entries(theirs.records).map(
    ([kind, values]) => [kind, newValues(own.records[kind], values, () => kind === 'terms')] as const,
  );
  const { modelId, corpusId, ...others } = portableSettings(theirs.settings);
  const hasModel = [...own.versions, ...versions].some(({ id }) => id === modelId);
  const chosen = Object.entries({ modelId: hasModel ? modelId : undefined, corpusId: ids.get(corpusId) });
  const settings = newValues(
    own.settings,
    { ...others, ...Object.fromEntries(chosen.filter(([name, value]) => value && !own.settings[name])) },
    (name) => name === 'rejectedTerms',
  );
  return {
    additions: { corpora, versions, terms: [], records: Object.fromEntries(records), settings },
    summary: {
      corpora: corpora.length,
      rows: corpora.reduce((sum, { rows }) => sum + rows.length, 0),
      versions: versions.length,
      records: records.reduce((sum, [kind, values]) => sum + (kind === 'terms' ? 0 : Object.keys(values).length), 0),
      settings: Object.keys(settings).length + Object.keys(Object.fromEntries(records).terms ?? {}).length,
      terms: corpora.some(({ rows }) => rows === termRows) ? theirs.terms.length : 0,
      keptOwn,
    },
  };
}
