// What a project holds. Whatever comes from a file is checked here before it is stored, since a record that a screen
// cannot show would break that screen at every visit.
import * as v from 'valibot';
import { MODEL_FILES } from '../model/folder.ts';
import { MIXES } from '../model/profile.ts';
import type { Row, Span } from '../rows/row.ts';
import { codePointLength } from '../rows/spans.ts';
import { TEACH_METHODS } from '../terms/contract.ts';
import type { Term } from '../terms/term.ts';

const text = v.string();
/** JSON writes null for a measure that is not finite. */
const number = v.pipe(
  v.nullable(v.number()),
  v.transform((value) => value ?? NaN),
);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const texts = v.record(text, text);

export const hashSchema = v.pipe(text, v.regex(/^[\da-f]{64}$/));

/** A range outside its text marks nothing, and is no reason to refuse what may be the only copy of the rest. */
function withSoundMarks(row: Row): Row {
  const fits = ([language, [start, end]]: [string, Span]): boolean =>
    start < end && end <= codePointLength(row.texts[language] ?? '');
  const marks = row.terms.map((mark) => Object.entries(mark).filter(fits));
  return { ...row, terms: marks.filter((sides) => sides.length > 0).map((sides) => Object.fromEntries(sides)) };
}

const rowShape: v.GenericSchema<Row> = v.object({
  id: v.optional(text),
  doc: v.optional(text),
  meta: v.optional(v.record(text, v.unknown())),
  texts,
  terms: v.array(v.record(text, v.tuple([count, count]))),
});

export const rowsSchema = v.array(v.pipe(rowShape, v.transform(withSoundMarks)));

export const termSchema: v.GenericSchema<Term> = v.object({
  language: text,
  target: text,
  sources: v.array(v.object({ language: text, text })),
  examples: rowsSchema,
});

const share = v.object({ count, of: count });
const change = { before: share, after: share };
const samples = v.array(v.object({ sources: texts, before: text, after: text }));
const sampledShare = v.object({ ...share.entries, samples });
const byMetric = <Schema extends v.GenericSchema>(schema: Schema) => v.object({ bleu: schema, chrf: schema });
const scores = byMetric(number);
const withIntervals = { ...scores.entries, intervals: byMetric(v.object({ low: number, high: number })) };

const reportSchema = v.looseObject({
  phase: v.literal('finished'),
  base: v.object({ id: text, sources: v.array(text), target: text }),
  method: v.picklist(TEACH_METHODS),
  without: v.optional(v.array(termSchema)),
  modelId: text,
  testFile: v.optional(text),
  kept: v.boolean(),
  summary: v.looseObject({
    examples: count,
    skipped: v.object({ unmarked: count, missingLanguage: count, tooLong: count }),
    losses: v.array(number),
    seconds: number,
  }),
  report: v.looseObject({
    terms: v.array(
      v.looseObject({
        term: termSchema,
        inferred: v.boolean(),
        problem: v.optional(v.picklist(['no-source', 'conflict', 'weak'])),
        ...change,
        samples,
      }),
    ),
    earlierTerms: v.object(change),
    falseInsertions: sampledShare,
    changed: sampledShare,
    test: v.optional(
      v.looseObject({
        ...withIntervals,
        sentences: count,
        signatures: byMetric(text),
        baseline: v.optional(v.object({ ...withIntervals, pValues: scores })),
      }),
    ),
    harms: v.array(v.picklist(['false-insertions', 'ordinary-changed', 'forgot-terms', 'score-fell'])),
  }),
});

const termExperimentSchema = v.looseObject({
  modelId: text,
  total: count,
  generalFile: v.optional(text),
  results: v.array(
    v.looseObject({
      method: v.picklist([...TEACH_METHODS, 'untuned']),
      context: v.optional(count),
      examples: count,
      recall: share,
      otherTerm: share,
      repeated: share,
      falseInsertions: share,
      termScores: v.optional(scores),
      generalScores: scores,
      seconds: number,
    }),
  ),
});

const languages = v.array(text);
const split = v.object({
  train: count,
  dev: count,
  test: count,
  byDocument: v.boolean(),
  unusable: count,
  overlapping: count,
});
const measures = v.array(v.object({ input: languages, loss: number, chrf: number }));

const trainedSchema = v.looseObject({
  modelId: text,
  filled: rowsSchema,
  summary: v.looseObject({
    ...v.entriesFromList(
      ['step', 'epochs', 'share', 'seconds', 'tokensPerSecond', 'examples', 'tooLong', 'generated'],
      number,
    ),
    sources: languages,
    target: text,
    split,
    curve: v.array(v.object({ step: number, loss: number })),
    checks: v.array(v.object({ step: number, measures })),
    samples: v.array(v.object({ sources: texts, reference: text, output: text })),
    kept: v.array(number),
    measures,
  }),
});

const systemSchema = v.looseObject({
  ...v.entriesFromList(['examples', 'tooLong', 'seconds'], number),
  id: text,
  mix: v.picklist(MIXES),
  sources: languages,
  corpus: v.picklist(['whole', 'three-way', 'gapped']),
  scores: v.array(
    v.looseObject({
      ...scores.entries,
      input: languages,
      baseline: v.optional(v.looseObject({ ...scores.entries, pValues: scores })),
    }),
  ),
});

const mixExperimentSchema = v.looseObject({
  sources: languages,
  target: text,
  epochs: number,
  split,
  gaps: v.array(v.object({ sources: languages, rows: count })),
  systems: v.array(systemSchema),
  helped: v.optional(
    v.object({
      system: text,
      sentences: v.array(v.object({ texts, outputs: v.array(v.object({ input: languages, text, chrf: number })) })),
    }),
  ),
  texts: v.record(text, v.array(text)),
});

const byName = <Schema extends v.GenericSchema>(schema: Schema) => v.optional(v.record(text, schema), {});

/** By kind, and then by name. */
const recordsSchema = v.object({
  /** By the id of the version that the run made. */
  report: byName(reportSchema),
  /** By role. */
  file: byName(v.object({ name: text, rows: rowsSchema, refused: count })),
  /** Lists of terms, such as those left out of teaching. */
  terms: byName(v.array(text)),
  experiment: byName(termExperimentSchema),
  /** The latest of each kind of training run. */
  outcome: v.optional(v.object({ model: v.optional(trainedSchema), experiment: v.optional(mixExperimentSchema) }), {}),
});

const versionSchema = v.object({
  id: v.pipe(text, v.uuid()),
  name: v.optional(text),
  /** An earlier version of the same project, or the built-in model. */
  parentId: v.optional(text),
  createdAt: v.pipe(count, v.maxValue(8.64e15)),
  files: v.record(v.picklist(MODEL_FILES), v.object({ hash: hashSchema, size: count })),
});

export const contentsSchema = v.object({
  /** Each corpus's rows are in parts, so that none comes near the length of the longest string. */
  corpora: v.array(v.object({ id: text, name: v.optional(text), parts: v.array(hashSchema) })),
  versions: v.array(versionSchema),
  terms: v.array(termSchema),
  records: recordsSchema,
  /** The page checks each as it reads it. */
  settings: v.looseObject({
    modelId: v.optional(text),
    corpusId: v.optional(text),
    rejectedTerms: v.optional(v.record(text, v.array(text))),
  }),
});
