import type { Harm, TeachReport, TeachSummary, TermProblem, TermReport } from '../core/terms/contract.ts';
import type { Share } from '../core/terms/measures.ts';

const PROBLEMS: Record<TermProblem, string> = {
  'no-source': 'no source expression was found. Mark it in the source too',
  conflict: 'its source has another translation in a later row, which was taught. Remove one of the two',
  weak: 'too few check sentences hold it. Check its source, or add an example',
};

const HARMS: Record<Harm, string> = {
  'false-insertions': 'it writes the terms where they do not belong',
  'ordinary-changed': 'it changes many ordinary sentences',
  'forgot-terms': 'it has lost earlier terms',
  'score-fell': 'its test score fell',
};

function share({ count, of }: Share): string {
  return `${count}/${of}`;
}

function termLine({ term, inferred, problem, before, after }: TermReport): string {
  const sources = term.sources.map((source) => source.text).join(', ') || '?';
  const outcome = problem ? `NOT learned: ${PROBLEMS[problem]}` : 'learned';
  return `${sources}${inferred ? ' (inferred)' : ''} → ${term.target}: ${share(before)} before, ${share(after)} after, ${outcome}`;
}

export function describeRun({ seconds, skipped }: TeachSummary, report: TeachReport): string {
  const { terms, earlierTerms, falseInsertions, changed, test, harms } = report;
  const leftOut = Object.values(skipped).some(Boolean);
  return [
    ...terms.map(termLine),
    `Learned ${terms.filter((term) => !term.problem).length} of ${terms.length} terms in ${seconds.toFixed(1)} s.`,
    leftOut &&
      `Rows left out: ${skipped.unmarked} without a mark, ${skipped.missingLanguage} without both languages, ${skipped.tooLong} too long.`,
    earlierTerms.after.of > 0 &&
      `Earlier terms: ${share(earlierTerms.before)} before, ${share(earlierTerms.after)} after.`,
    `False insertions: ${share(falseInsertions)}. Ordinary sentences changed: ${share(changed)}.`,
    test?.baseline &&
      `Test set: BLEU ${test.baseline.bleu.toFixed(2)} → ${test.bleu.toFixed(2)}, chrF ${test.baseline.chrf.toFixed(2)} → ${test.chrf.toFixed(2)}.`,
    harms.length > 0 && `WARNING: this version does harm: ${harms.map((harm) => HARMS[harm]).join('; ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
