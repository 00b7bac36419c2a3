import { type ReactElement, useMemo } from 'react';
import type { Article } from '../../../core/align/articles.ts';
import { namedLanguages } from '../../../core/rows/language.ts';
import type { Language } from '../../../core/rows/row.ts';
import { align, alignment } from '../../../state/articles.ts';
import { isActive } from '../../../state/background-job.ts';
import { useCorpus } from '../../../state/corpus.ts';
import type { CurrentModel } from '../../../state/models.ts';
import { setSetting, useSettings } from '../../../state/settings.ts';
import { ConfirmButton } from '../../../ui/confirm-button.tsx';
import { SelectField } from '../../../ui/fields.tsx';
import { JobProgress } from '../../../ui/job-progress.tsx';
import { useMessages } from '../../../ui/messages/context.ts';
import { ErrorNotice } from '../../../ui/notice.tsx';
import { SAMPLE_ARTICLES } from './sample.ts';

interface ArticleBoxProps {
  readonly side: number;
  readonly article: Article;
  readonly languages: readonly Language[];
  readonly onChange: (article: Article) => void;
}

function ArticleBox({ side, article, languages, onChange }: ArticleBoxProps): ReactElement {
  const m = useMessages();
  const { language, text } = article;
  return (
    <div className="stack">
      <SelectField
        label={m.discovery.articles.languageOf[side]}
        options={languages.map((value) => ({ value, name: m.language(value) }))}
        value={language}
        onChange={(chosen) => onChange({ language: chosen, text })}
      />
      <textarea
        className="input article-text"
        aria-label={m.discovery.articles.textOf(language)}
        lang={language}
        dir="auto"
        spellCheck={false}
        placeholder={m.discovery.articles.placeholder(language)}
        value={text}
        onChange={({ target }) => onChange({ language, text: target.value })}
      />
    </div>
  );
}

export function ArticleInputs({ model }: { readonly model: CurrentModel }): ReactElement {
  const m = useMessages();
  const job = alignment.useJob();
  const inCorpus = useCorpus((state) => state.tally.languages);
  const articles: readonly [Article, Article] = useSettings((settings) => settings.articles) ?? [
    { language: model.sources[0], text: '' },
    { language: model.target, text: '' },
  ];
  const others = useMemo(() => namedLanguages().sort((a, b) => m.language(a).localeCompare(m.language(b))), [m]);
  const inUse = [...model.sources, model.target, ...inCorpus.keys()];
  const languages = [...new Set([...inUse, ...others, ...articles.map(({ language }) => language)])];
  const filled = articles.filter(({ text }) => text.trim()).length;

  function save([a, b]: readonly Article[]): void {
    setSetting('articles', [a, b]);
  }

  return (
    <section className="panel" aria-label={m.discovery.articles.title}>
      <div className="panel-header">
        <h2>{m.discovery.articles.title}</h2>
        <p className="hint">{m.discovery.articles.lead}</p>
      </div>
      <fieldset className="columns padded" disabled={isActive(job)}>
        {articles.map((article, side) => (
          <ArticleBox
            key={side}
            {...{ side, article, languages }}
            onChange={(changed) => save(articles.with(side, changed))}
          />
        ))}
      </fieldset>
      <div className="article-actions">
        {isActive(job) ? (
          <JobProgress label={m.discovery.articles.aligning} progress={job.progress} onCancel={alignment.cancel} />
        ) : (
          <div className="stack padded">
            {job.phase === 'failed' && <ErrorNotice error={job.error} />}
            <div className="cluster">
              {filled > 0 ? (
                <ConfirmButton
                  className="button"
                  question={m.storage.questions.clearText}
                  onConfirm={() => save(articles.map((article) => ({ ...article, text: '' })))}
                >
                  {m.discovery.articles.clear}
                </ConfirmButton>
              ) : (
                <button className="button" onClick={() => save(SAMPLE_ARTICLES)}>
                  {m.discovery.articles.sample}
                </button>
              )}
              <button
                className="button primary push"
                disabled={filled < 2}
                onClick={() => void align(model.id, articles)}
              >
                {m.discovery.articles.align}
              </button>
            </div>
          </div>
        )}
      </div>
    </section>
  );
}
