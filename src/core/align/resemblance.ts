// Whether two expressions in different languages can be told to be the same without a model.
import { fold } from '../terms/writing.ts';
import { withoutAccents } from './links.ts';
import { soundOfKana, soundsOfPhrase } from './sounds.ts';

/** Fewer consonants than this may agree by chance. */
const SURE_CONSONANTS = 4;

/** Consonants alone cannot tell `air bag` from `bag`. An acronym may be spelled out, and `hour` or `euro` go either way. */
function beginsOtherwise(kana: string, latin: string): boolean {
  if (latin === latin.toUpperCase()) return false;
  return /^[アイエオ]/.test(kana)
    ? /^[^aeiouhwyx]/i.test(latin)
    : /^[^ウヤユヨワ]/.test(kana) && /^[aeio]/i.test(latin);
}

function soundsAlike(first: string, second: string): number {
  const [kana, latin] = [fold(first), withoutAccents(second.normalize('NFKC'))];
  if (!/^[ァ-ヴー・= ]+$/.test(kana) || beginsOtherwise(kana, latin)) return 0;
  const sound = soundOfKana(kana);
  const alike = soundsOfPhrase(fold(latin).replaceAll("'", '').split(/[ -]/)).includes(sound);
  return alike && sound.length > 1 ? Math.min(1, sound.length / SURE_CONSONANTS) : 0;
}

/** Squared, since unrelated words often have one character in common. */
function sharedHan(a: string, b: string): number {
  const [left, right] = [a, b].map((text) => Array.from(text));
  const shared = left.filter((character) => /\p{sc=Han}/u.test(character) && right.includes(character)).length;
  return Math.min(1, (2 * shared) / (left.length + right.length)) ** 2;
}

/** From 0 to 1: by the same spelling, the sound of katakana, or Han characters. */
export function resemblance(first: string, second: string): number {
  const [a, b] = [fold(first), fold(second)];
  return a === b ? 1 : Math.max(soundsAlike(first, second), soundsAlike(second, first), sharedHan(a, b));
}
