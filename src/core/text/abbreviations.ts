// What a full stop means after a word, by language. The words are in lower case, without their last stop.
import type { Language } from '../rows/row.ts';

export interface Abbreviations {
  /** Never end a sentence: Dr., e.g. */
  readonly leading: ReadonlySet<string>;
  /** Do not end one before a number: FIG. 2, No. 5. */
  readonly numbering: ReadonlySet<string>;
  /** End one only before one of the `openers`: Inc., etc. Initials and words like U.S. count too. */
  readonly trailing: ReadonlySet<string>;
  /** Common words that have a capital only at the start of a sentence. */
  readonly openers: ReadonlySet<string>;
  /** Whether a stop makes a number ordinal, as in `3. Oktober`. */
  readonly ordinalStop: boolean;
}

type Lists = Record<'leading' | 'numbering' | 'trailing' | 'openers', string> & { ordinalStop?: boolean };

/** English abbreviations turn up in every language's text, so each language has them besides its own. */
const ENGLISH: Lists = {
  leading: `mr mrs ms mx messrs dr prof rev hon gen col lt sgt capt cmdr adm maj cpl gov sen rep pres supt mt e.g i.e
    cf vs v viz approx`,
  numbering: `no nos fig figs eq eqs p pp vol vols ch chap sec sect art para ref refs tab pat appl ser pub ver ex ext tel
    op ca jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun`,
  trailing: `etc al inc ltd co corp bros dept univ assn jr sr st ave blvd rd esq ph.d ft lb lbs oz wt mol resp misc est
    calif fla`,
  openers: `a after all also although an and as at before both but by each for he her here his how however i if in it its
    many meanwhile most my no now on one our she since so some that the their then there these they this those thus to
    we what when where which while who why with yet you your`,
};

const LISTS: Readonly<Record<string, Lists>> = {
  de: {
    leading: 'hr fr z.b d.h bzw vgl ggf evtl inkl sog ca',
    numbering: 'nr abb abs bd s kap',
    trailing: 'usw str mio mrd jh',
    openers: 'aber am auch da dann das der die diese ein eine er es ich im in sie und wenn wir',
    ordinalStop: true,
  },
  es: {
    leading: 'sr sra srta dra dña ej',
    numbering: 'núm pág págs cap',
    trailing: 'ud uds cía avda ee.uu',
    openers: 'el ella en es esta este la las los no pero por se un una y yo',
  },
  fr: {
    leading: 'm mm mme mlle me pr',
    numbering: 'chap env',
    trailing: 'av bd cie',
    openers: 'ce cette dans elle en et il ils je la le les mais nous on un une vous',
  },
};

const known = new Map<Language, Abbreviations>();

export function abbreviationsOf(language: Language): Abbreviations {
  if (!known.has(language)) {
    const own: Lists | undefined = LISTS[new Intl.Locale(language).language];
    const words = (kind: Exclude<keyof Lists, 'ordinalStop'>): Set<string> =>
      new Set(`${ENGLISH[kind]} ${own?.[kind] ?? ''}`.match(/\S+/g));
    known.set(language, {
      leading: words('leading'),
      numbering: words('numbering'),
      trailing: words('trailing'),
      openers: words('openers'),
      ordinalStop: own?.ordinalStop ?? false,
    });
  }
  return known.get(language)!;
}
