// Which languages a model from elsewhere reads and writes.
import * as v from 'valibot';
import { listIn, readCard } from '../../core/model/card.ts';
import { CATALOGUE } from '../../core/model/catalogue.ts';
import type { Languages } from '../../core/model/contract.ts';
import { type ModelFolder, readJson } from '../../core/model/folder.ts';
import { parseLanguage } from '../../core/rows/language.ts';
import type { Language } from '../../core/rows/row.ts';
import type { MarianTokenizer } from '../../core/tokenizer/marian-tokenizer.ts';

/** Screens have a box for each source, so of a model that reads more, the user names those that she needs. */
const MOST_SOURCES = 4;

const code = v.fallback(v.string(), '');
const codesSchema = v.object({ source_lang: code, target_lang: code });

/** Group codes such as `mul`, `gem` and `ROMANCE` name no language, and drop out. */
function languagesOf(codes: readonly string[]): Language[] {
  return [...new Set(codes.flatMap((text) => parseLanguage(text) ?? []))];
}

function firstFilled(...lists: (readonly Language[] | undefined)[]): readonly Language[] {
  return lists.find((list) => list?.length) ?? [];
}

/** A card lists languages in no order, so the direction comes from a name such as `elan-mt-ja-en` that agrees with it. */
function namedPair(name: string, listed: readonly Language[]): Partial<Languages> {
  const pair = languagesOf(name.split(/[-_/]/).slice(-2));
  const agrees = pair.length === 2 && listed.length === 2 && pair.every((language) => listed.includes(language));
  return agrees ? { sources: [pair[0]], targets: [pair[1]] } : {};
}

/** `given` counts only for a side that the files leave open. A side that nothing names is empty. */
export function findLanguages(
  folder: ModelFolder,
  tokenizer: MarianTokenizer,
  name: string,
  given: Partial<Languages> = {},
): Languages {
  const codes = folder.has('tokenizer_config.json')
    ? readJson(folder, 'tokenizer_config.json', codesSchema)
    : undefined;
  const stated = (side: 'source' | 'target'): Language[] => languagesOf(codes?.[`${side}_lang`].split('+') ?? []);
  const listed = languagesOf(listIn(readCard(folder), 'language'));
  const known = CATALOGUE.find((entry) => entry.name === name);
  const named = namedPair(name, listed);
  const others = (side: readonly Language[], most: number): Language[] => {
    const rest = listed.filter((language) => !side.includes(language));
    return side.length > 0 && rest.length <= most ? rest : [];
  };

  // A model with >>xxx<< tokens writes all of their languages. The first target is the one that the page opens with.
  const tagged = languagesOf(tokenizer.source.languageTokens.map((token) => token.slice(2, -2)));
  const main = firstFilled(known?.targets, stated('target'), named.targets);
  const isTagged = tagged.length > 0 && main.every((language) => tagged.includes(language));
  const said = {
    sources: firstFilled(known?.sources, stated('source'), named.sources),
    targets: isTagged ? [...new Set([...main, ...tagged])] : main,
  };
  // Where one side is a single language, the card's other languages are the other side.
  const rest = said.targets.length === 1 ? others(said.targets, MOST_SOURCES) : [];
  return {
    sources: firstFilled(said.sources.length <= MOST_SOURCES ? said.sources : [], rest, given.sources),
    targets: firstFilled(said.targets, others(said.sources, 1), given.targets),
  };
}
