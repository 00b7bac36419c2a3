import type { Flag } from '../contract.ts';

/** A flag in English, for the terminal and the English catalogue. */
export function describeFlag(flag: Flag, nameLanguage: (code: string) => string = String): string {
  switch (flag.kind) {
    case 'split':
      return `Too long for the model, so it was split and translated in ${flag.parts} parts.`;
    case 'alone':
      return `Translated from ${flag.languages.map(nameLanguage).join(' and ')} alone: the other source could not be matched to it.`;
    case 'loop':
      return 'The model began to repeat itself and was stopped. The end may be missing.';
    case 'cut':
      return 'The translation reached the length limit. The end may be missing.';
    case 'empty':
      return 'The model wrote nothing, so the source is kept.';
    case 'numbers':
      return [
        ...(flag.missing.length > 0 ? [`Numbers missing from the translation: ${flag.missing.join(', ')}.`] : []),
        ...(flag.added.length > 0 ? [`Numbers that the source does not have: ${flag.added.join(', ')}.`] : []),
      ].join(' ');
    case 'codes':
      return `Placeholders or addresses missing from the translation: ${flag.items.join(' ')}`;
    case 'terms':
      return `Taught terms missing from the translation: ${flag.items.join(', ')}.`;
    case 'unreadable':
      return `The model does not know these characters: ${flag.items.join(' ')}`;
    case 'unwritable':
      return 'The model could not write a character; ⁇ stands in its place.';
    case 'markup':
      return 'Tags from inside the source were put at the end of the translation.';
  }
}

/** Each part of a split sentence carries the flag, and a list needs it once. */
export function isListed(flag: Flag): boolean {
  return flag.kind !== 'split' || flag.part === 1;
}
