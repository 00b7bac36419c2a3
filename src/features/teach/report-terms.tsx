import { type ReactElement, useState } from 'react';
import type { TermReport } from '../../core/terms/contract.ts';
import type { Term } from '../../core/terms/term.ts';
import { setSources } from '../../state/marked-terms.ts';
import { attempt } from '../../state/problem.ts';
import { teachAgain } from '../../state/taught-terms.ts';
import type { FinishedJob } from '../../state/teaching.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Comparisons } from './comparisons.tsx';
import { usePages, useTermSearch } from './long-list.tsx';
import { Part } from '../../ui/part.tsx';
import { TermPrompt } from './term-prompt.tsx';
import { TermText } from './term-text.tsx';
import { useVersionNames } from './version-names.ts';

/** Up to this many terms, all are unfolded. */
const FEW_TERMS = 2;

interface TermOutcomeProps {
  readonly item: TermReport;
  readonly guarded: boolean;
  readonly unfolded: boolean;
  readonly onCorrect: () => void;
}

function TermOutcome({ item, guarded, unfolded, onCorrect }: TermOutcomeProps): ReactElement {
  const { report: t } = useMessages().teach;
  const { term, inferred, problem, before, after, samples } = item;
  const [open, setOpen] = useState(unfolded);
  // Fine-tuning never reads the source's mark, so another source would not help it.
  const undertrained = problem === 'weak' && !guarded;
  const advice = undertrained ? t.weakFineTuning : problem ? t.problems[problem] : t.inferredHint;
  return (
    <details className="term-outcome" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Icon name="chevron" />
        <TermText term={term} inferred={inferred} />
        <span className="hint push">{after.of > 0 && t.recall(before, after)}</span>
        <span className={`verdict ${problem ? 'bad' : 'good'}`}>
          <Icon name={problem ? 'close' : 'check'} />
          {problem ? t.notLearned : t.learned}
        </span>
      </summary>
      {(problem || inferred) && (
        <div className="term-advice">
          <p>{advice}</p>
          {(inferred || !undertrained) && (
            <button className="button small" onClick={onCorrect}>
              {t.correctSource}
            </button>
          )}
        </div>
      )}
      {open && samples.length > 0 && (
        <Comparisons language={term.language} comparisons={samples} targets={[term.target]} />
      )}
    </details>
  );
}

/** What needs her attention comes first. */
function urgency({ problem, inferred }: TermReport): number {
  return problem ? 2 : Number(inferred);
}

export function ReportTerms({ job }: { readonly job: FinishedJob }): ReactElement {
  const m = useMessages();
  const t = m.teach.report;
  const { terms } = job.report;
  const { nameOf, nameFor, models } = useVersionNames();
  const [correcting, setCorrecting] = useState<Term>();
  const { found, box, nothing } = useTermSearch(terms.toSorted((a, b) => urgency(b) - urgency(a)));
  const { shown, more } = usePages(found, 10);
  // The other methods train on the target alone, so another source would change only their checks.
  const repeatable = job.method === 'guarded' && models.some(({ value }) => value === job.base.id);
  function correct(term: Term): void {
    setSources(term, job.base.sources);
    const name = job.kept ? nameFor(terms.map((item) => item.term)) : nameOf(job.modelId);
    if (repeatable) attempt(teachAgain(job, term, name));
  }
  return (
    <Part title={t.terms} hint={t.termsHint} tools={box}>
      {shown.map((item) => (
        <TermOutcome
          key={item.term.target}
          item={item}
          guarded={job.method === 'guarded'}
          unfolded={terms.length <= FEW_TERMS || item.problem !== undefined}
          onCorrect={() => setCorrecting(item.term)}
        />
      ))}
      {more}
      {nothing}
      {correcting && (
        <TermPrompt
          fixedTarget
          title={m.teach.sourceTitle}
          hint={m.teach.sourceHint}
          confirm={repeatable ? t.teachAgain : m.teach.save}
          term={correcting}
          languages={job.base.sources}
          onConfirm={correct}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </Part>
  );
}
