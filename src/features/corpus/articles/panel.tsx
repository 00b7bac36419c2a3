import type { ReactElement } from 'react';
import { useArticles } from '../../../state/articles.ts';
import { useModels } from '../../../state/models.ts';
import { useMessages } from '../../../ui/messages/context.ts';
import { ErrorNotice } from '../../../ui/notice.tsx';
import { Waiting } from '../../../ui/placeholders.tsx';
import './articles.css';
import { ArticleInputs } from './inputs.tsx';
import { PairReview } from './review.tsx';

export function ArticlesPanel(): ReactElement {
  const m = useMessages();
  const { current: model, error } = useModels();
  const review = useArticles((state) => (state.reviewing ? state.review : undefined));
  if (review) return <PairReview review={review} />;
  if (model) return <ArticleInputs model={model} />;
  return error === undefined ? <Waiting>{m.common.openingModel}</Waiting> : <ErrorNotice error={error} />;
}
