import type { CountProgress, JobControl } from '../core/contract.ts';
import { UserError } from '../core/errors.ts';
import { scoreReport } from '../core/metrics/score.ts';
import { pickTexts } from '../core/mixes.ts';
import type { Row } from '../core/rows/row.ts';
import { markedTargets } from '../core/terms/collect.ts';
import type { EvaluateRequest, Evaluation } from '../core/terms/contract.ts';
import { measureTerms } from '../core/terms/measures.ts';
import { sourcesOf } from '../core/tokenizer/prompt.ts';
import type { Model } from './model.ts';
import { translate } from './translate.ts';

/** Models write NFKC, so a reference's full-width digits would count against every system alike. */
export function comparable(texts: readonly string[]): string[] {
  return texts.map((text) => text.normalize('NFKC'));
}

/** The rows that have a source and a reference. */
export function testRows(model: Model, { rows, sources = model.profile.sources, target }: EvaluateRequest): Row[] {
  const language = model.targetLanguage(target);
  const usable = rows.filter(
    ({ texts }) => texts[language]?.trim() && sourcesOf(model.profile, pickTexts(texts, sources)).length > 0,
  );
  if (usable.length === 0) throw new UserError(`No test row has both ${language} and ${sources.join(' or ')}.`);
  return usable;
}

export async function translateRows(
  model: Model,
  request: EvaluateRequest,
  control?: JobControl<CountProgress>,
): Promise<string[]> {
  const inputs = request.rows.map((row) => pickTexts(row.texts, request.sources ?? model.profile.sources));
  return (await translate(model, { ...request, inputs }, control)).map((translation) => translation.text);
}

export function translateTestRows(
  model: Model,
  request: EvaluateRequest,
  control?: JobControl<CountProgress>,
): Promise<string[]> {
  return translateRows(model, { ...request, rows: testRows(model, request) }, control);
}

/** `baseline` is another model's `translateTestRows`. */
export async function evaluate(
  model: Model,
  request: EvaluateRequest,
  baseline?: readonly string[],
  control?: JobControl<CountProgress>,
): Promise<Evaluation> {
  const language = model.targetLanguage(request.target);
  const rows = testRows(model, request);
  const outputs = await translateRows(model, { ...request, rows }, control);
  const references = rows.map((row) => row.texts[language]);
  const judged = rows.map((row, i) => ({
    output: outputs[i],
    expected: markedTargets(row, language),
    reference: references[i],
  }));
  const targets = new Set([
    ...model.lexicon.terms.map((term) => term.target),
    ...judged.flatMap((item) => item.expected),
  ]);
  return {
    scores: scoreReport({
      hypotheses: comparable(outputs),
      references: comparable(references),
      language,
      baseline: baseline && comparable(baseline),
    }),
    terms: targets.size > 0 ? measureTerms(judged, [...targets], language) : undefined,
  };
}
