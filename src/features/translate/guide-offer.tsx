import type { ReactElement } from 'react';
import { startGuide } from '../../state/guide.ts';
import { attempt } from '../../state/problem.ts';
import { setSetting, useSettings } from '../../state/settings.ts';
import { GuideCards } from '../../ui/guide-cards.tsx';
import { useMessages } from '../../ui/messages/context.ts';

export function GuideOffer(): ReactElement | null {
  const { guide: words } = useMessages();
  const offered = useSettings(({ offerGuides, guide }) => offerGuides && !guide);
  if (!offered) return null;
  return (
    <section className="stack" aria-label={words.offer}>
      <div className="cluster">
        <h2>{words.offer}</h2>
        <p className="hint">{words.promise}</p>
        <button className="button small quiet push" onClick={() => setSetting('offerGuides', false)}>
          {words.hide}
        </button>
      </div>
      <GuideCards onStart={(name) => attempt(startGuide(name))} />
    </section>
  );
}
