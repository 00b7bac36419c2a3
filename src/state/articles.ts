// Two articles on their way into the corpus. The texts are a setting, so they survive a reload; the review does not.
import { create } from 'zustand';
import { type AlignedArticles, type Article, rowOfPair } from '../core/align/articles.ts';
import type { CountProgress } from '../core/contract.ts';
import { newRowKey } from '../core/corpus/entries.ts';
import { backgroundJob, isActive } from './background-job.ts';
import { addRows } from './corpus.ts';
import { engine } from './engine.ts';
import { reportJob } from './side-jobs.ts';

interface ArticlesState {
  readonly review?: AlignedArticles & { readonly doc: string; readonly articles: string };
  readonly reviewing: boolean;
  /** By the pair's index. */
  readonly verdicts: Readonly<Record<number, 'accepted' | 'rejected' | undefined>>;
}

export const useArticles = create<ArticlesState>(() => ({ reviewing: false, verdicts: {} }));
export const alignment = backgroundJob<CountProgress>();
alignment.useJob.subscribe((job) => reportJob('articles', isActive(job) && job));

export function align(modelId: string, articles: readonly [Article, Article]): Promise<void> {
  return alignment.run(async (control) => {
    // Going back for a look at the articles must not cost her the decisions that she has made.
    const key = JSON.stringify([modelId, articles]);
    if (useArticles.getState().review?.articles !== key) {
      const aligned = await engine.call('alignArticles', modelId, articles, control);
      useArticles.setState({ review: { ...aligned, doc: `article-${newRowKey()}`, articles: key }, verdicts: {} });
    }
    useArticles.setState({ reviewing: true });
  });
}

export function closeReview(): void {
  useArticles.setState({ reviewing: false });
}

export function decidePairs(indices: readonly number[], verdict: ArticlesState['verdicts'][number]): void {
  useArticles.setState(({ verdicts }) => ({
    verdicts: { ...verdicts, ...Object.fromEntries(indices.map((index) => [index, verdict])) },
  }));
}

/** As one step to undo. */
export function addPairs(indices: readonly number[]): void {
  const { pairs, languages, doc } = useArticles.getState().review!;
  addRows(indices.map((index) => rowOfPair(pairs[index], languages, doc)));
}
