import type { ReactElement } from 'react';
import { endGuide, type Guide, showStep, stepsOf, taughtVersion } from '../../state/guide.ts';
import { useModels } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { goTo } from '../../state/route.ts';
import { useTeaching } from '../../state/teaching.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import './guide.css';

export function GuideBar({ guide: { name, step } }: { readonly guide: Guide }): ReactElement {
  const { guide: words } = useMessages();
  const running = useTeaching(({ job }) => job.phase === 'running');
  const taught = useModels(taughtVersion) !== undefined;
  const steps = stepsOf(name);
  const untaught = steps[step] === 'teach' && !taught;
  const show = (place: number) => attempt(showStep(place, words.versionName));
  const finish = () => attempt(endGuide().then(() => goTo('translate')));
  const forward = untaught
    ? { label: running ? words.next : words.teachAgain, run: () => running || show(step) }
    : step + 1 < steps.length
      ? { label: words.next, run: () => show(step + 1) }
      : { label: words.finish, run: finish };
  return (
    <aside className="guide-bar" aria-label={words.label}>
      <div aria-live="polite">
        <p className="hint">
          <strong>{words.examples[name].title}</strong> · {words.place(step + 1, steps.length)}
        </p>
        <p>{untaught ? words.teaching : words.steps[steps[step]]}</p>
      </div>
      <div className="cluster push">
        {/* They are never `disabled`, which would drop the focus. */}
        <button className="button" aria-disabled={step === 0} onClick={() => step > 0 && show(step - 1)}>
          {words.back}
        </button>
        <button className="button primary" aria-disabled={untaught && running} onClick={forward.run}>
          {forward.label}
        </button>
        <button className="button quiet" aria-label={words.leave} onClick={finish}>
          <Icon name="close" />
        </button>
      </div>
    </aside>
  );
}
