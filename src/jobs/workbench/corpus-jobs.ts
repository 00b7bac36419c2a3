// What the page asks of a model while rows are being marked.
import type { Span } from '../../core/rows/row.ts';
import { maskTarget } from '../../core/tokenizer/mask.ts';
import type { MaskedToken } from '../../core/tokenizer/token.ts';
import type { Host } from './host.ts';

export interface CorpusJobs {
  maskTarget(modelId: string, text: string, spans: readonly Span[], context: number): Promise<MaskedToken[]>;
}

export function corpusJobs({ models }: Host): CorpusJobs {
  return {
    maskTarget: (modelId, text, spans, context) =>
      models.use(modelId, ({ tokenizer }) => maskTarget(tokenizer, text, spans, context)),
  };
}
