import { EN_FORMAL_CARRIERS } from './en-formal.ts';
import { EN_HOME_CARRIERS } from './en-home.ts';
import { EN_TOWN_CARRIERS } from './en-town.ts';

/**
 * Model-written sentences that a new term can be put into, one a line. Each replaceable word is marked with its kind:
 * `{p:Tom}` a person, `{l:Paris}` a place or organisation, `{n:book}` a singular or uncountable noun, and `{s:books}`
 * a plural.
 */
export const EN_CARRIERS: string = `${EN_HOME_CARRIERS}${EN_TOWN_CARRIERS}${EN_FORMAL_CARRIERS}`;
