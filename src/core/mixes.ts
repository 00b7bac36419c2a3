// Which inputs a row with gaps gives under each mix of Utsuro et al.
import type { Direction } from './model/profile.ts';
import type { Language, Texts } from './rows/row.ts';
import { sourcesOf } from './tokenizer/prompt.ts';

/** The texts in just these languages. */
export function pickTexts(texts: Texts, languages: readonly Language[]): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([language]) => languages.includes(language)));
}

/** The sources of each training example that a row makes for a model. Under `pseudo`, gaps must be filled first. */
export function inputsOf(profile: Direction, texts: Texts): Texts[] {
  const present = sourcesOf(profile, texts);
  const together = present.length > 0 ? [pickTexts(texts, present)] : [];
  const alone = present.map((language) => pickTexts(texts, [language]));
  switch (profile.mix) {
    case 'single':
    case 'many-to-one':
      return alone;
    case 'concat':
    case 'pseudo':
      return present.length === profile.sources.length ? together : [];
    case 'null':
    case 'tagged':
      return together;
    case 'tagged-overlap':
      return present.length > 1 ? [...together, ...alone] : alone;
  }
}

/**
 * A row's examples, each as the inputs that it takes in turn, one an epoch. Generated text adds no example to a row that
 * has some without it: it has every other turn, so that it neither outweighs real text nor lengthens an epoch.
 */
export function examplesOf(profile: Direction, texts: Texts, generated: readonly Language[]): Texts[][] {
  const inputs = inputsOf(profile, texts);
  const real = inputs.filter((input) => !generated.some((language) => language in input));
  const others = inputs.filter((input) => !real.includes(input));
  if (real.length === 0 || others.length === 0) return inputs.map((input) => [input]);
  return real.map((input) => others.flatMap((other) => [input, other]));
}

/** The inputs that a model is measured on: each source alone and all together, as far as its mix reads those. */
export function measuredInputs(direction: Direction): Language[][] {
  const { sources } = direction;
  const reads = (input: readonly Language[]): boolean =>
    inputsOf(direction, Object.fromEntries(input.map((language) => [language, language]))).some(
      (texts) => Object.keys(texts).length === input.length,
    );
  return [...sources.map((source) => [source]), ...(sources.length > 1 ? [[...sources]] : [])].filter(reads);
}
