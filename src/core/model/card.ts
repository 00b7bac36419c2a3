// README.md, the model card: YAML front matter, then Markdown.
import * as v from 'valibot';
import { parseDocument, stringify } from 'yaml';
import type { ModelFolder } from './folder.ts';

export interface Card {
  readonly fields: Readonly<Record<string, unknown>>;
  readonly body: string;
}

const FRONT_MATTER = /^\s*---[ \t]*\r?\n(.*?)^---[ \t]*$/msy;

const listSchema = v.fallback(
  v.union([
    v.array(v.string()),
    v.pipe(
      v.string(),
      v.transform((one) => [one]),
    ),
  ]),
  [],
);

/** A model runs without its card, so front matter that cannot be read is just part of the text. */
export function readCard(folder: ModelFolder): Card {
  const text = new TextDecoder().decode(folder.get('README.md'));
  const match = new RegExp(FRONT_MATTER).exec(text);
  const document = match && parseDocument(match[1]);
  const fields = v.safeParse(v.looseObject({}), document?.errors.length === 0 && document.toJS());
  if (!match || !fields.success) return { fields: {}, body: text.trim() };
  return { fields: fields.output, body: text.slice(match[0].length).trim() };
}

/** A field that may hold one text or several. */
export function listIn({ fields }: Card, name: 'language' | 'license' | 'license_name'): string[] {
  return v.parse(listSchema, fields[name]);
}

export function licenceOf(card: Card): string | undefined {
  return listIn(card, 'license_name').at(0) ?? (listIn(card, 'license').join(', ') || undefined);
}

export function cardEntry({ fields, body }: Card): [string, Uint8Array] {
  return ['README.md', new TextEncoder().encode(`---\n${stringify(fields)}---\n\n${body.trim()}\n`)];
}
