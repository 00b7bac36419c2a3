// What the page asks when it looks for sentence pairs and for terms.
import type { AlignedArticles, Article } from '../../core/align/articles.ts';
import type { CountProgress, JobControl } from '../../core/contract.ts';
import type { Suggestion, SuggestProgress, SuggestRequest } from '../../core/suggest/contract.ts';
import { alignArticles } from '../align/align-articles.ts';
import { suggestNewWords } from '../suggest/new-words.ts';
import { suggest } from '../suggest/suggest.ts';
import type { Host } from './host.ts';

export interface DiscoveryJobs {
  alignArticles(
    modelId: string,
    articles: readonly [Article, Article],
    control?: JobControl<CountProgress>,
  ): Promise<AlignedArticles>;
  /** What the model cannot write, best first. */
  suggest(modelId: string, request: SuggestRequest, control?: JobControl<SuggestProgress>): Promise<Suggestion[]>;
  /** What the reference's texts lack, best first. */
  suggestNewWords(
    request: SuggestRequest & { readonly reference: readonly string[] },
    control?: JobControl<SuggestProgress>,
  ): Promise<Suggestion[]>;
}

export function discoveryJobs({ models }: Host): DiscoveryJobs {
  return {
    alignArticles: (modelId, articles, control) =>
      models.useAtLength(modelId, (model) => alignArticles(model, articles, control)),
    suggest: (modelId, request, control) => models.useAtLength(modelId, (model) => suggest(model, request, control)),
    suggestNewWords,
  };
}
