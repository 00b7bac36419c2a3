// The examples that a `masked` or `plain` run would train on, as JSON Lines for Transformers' Seq2SeqTrainer.
import { markGlossary } from '../../core/corpus/glossary.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import { historyEntry } from '../../core/model/profile.ts';
import type { TeachRequest, TeachSummary } from '../../core/terms/contract.ts';
import type { Model } from '../model.ts';
import { DEFAULTS, makeExamples } from '../teach/fine-tune.ts';
import { withUnknownCharacters } from '../teach/unknown-characters.ts';

/** PyTorch's label for a token that has no loss. */
const IGNORED = -100;

export interface ExportedExamples extends Pick<TeachSummary, 'examples' | 'skipped'> {
  readonly jsonLines: string;
  /** Present if the rows hold characters that the model lacked. The examples then fit only this model. */
  readonly extended?: ModelFolder;
}

function linesOf(model: Model, request: TeachRequest): ExportedExamples {
  const { examples, skipped } = makeExamples(model, request);
  const lines = examples.map(({ source, target, weights }) => ({
    input_ids: source,
    // Transformers would make these from the labels, and so blank every token outside the mask.
    decoder_input_ids: [model.config.startId, ...target.slice(0, -1)],
    labels: target.map((id, i) => (weights[i] > 0 ? id : IGNORED)),
    source_tokens: source.map((id) => model.tokenizer.source.piece(id)),
    target_tokens: target.map((id) => model.tokenizer.target.piece(id)),
  }));
  return { jsonLines: lines.map((line) => `${JSON.stringify(line)}\n`).join(''), examples: lines.length, skipped };
}

/** The ids are those of the model as it is exported. */
export async function exportExamples(model: Model, asked: TeachRequest): Promise<ExportedExamples> {
  const request = { ...asked, rows: markGlossary(asked.rows) };
  const { folder, added } = withUnknownCharacters(model, request, request.context ?? DEFAULTS.context);
  if (added === 0) return linesOf(model.exported, request);
  const history = historyEntry(model.profile, { job: 'extend', settings: {}, data: { pieces: added }, scores: {} });
  const extended = new Map([...folder, history]);
  return model.withFiles(extended, async (version) => ({ ...linesOf(version.exported, request), extended }));
}
