// What must pass through a translation letter for letter.

export const ADDRESS = /\b(?:https?:\/\/|www\.)[!#-;=?-~]*[\w/#=]|\b[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g;

/** `%s`, `%1$d`, `%(name)s`, `{0}`, `{{name}}`, `${name}`. The `%s` of `5%sales` is not one. */
const PLACEHOLDER = /(?<!\d)%(?:\d+\$|\(\w+\))?[-+#\d.]*l{0,2}[sdiufx@]|\$?\{\{?[\w.:!]*\}\}?/g;

const CODE = new RegExp(`${ADDRESS.source}|${PLACEHOLDER.source}`, 'g');

export function codesIn(text: string): string[] {
  return text.match(CODE) ?? [];
}

export function withoutCodes(text: string): string {
  return text.replace(CODE, ' ');
}

/** Punctuation, figures, addresses and placeholders alone are the same in every language. */
export function needsTranslation(text: string): boolean {
  return /\p{L}/u.test(withoutCodes(text));
}
