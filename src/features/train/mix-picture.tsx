// The corpus's gaps, and what each mix makes of them. It is also where mixes are chosen.
import type { ReactElement } from 'react';
import { type Direction, type Mix, MIXES } from '../../core/model/profile.ts';
import type { Language } from '../../core/rows/row.ts';
import { promptPattern } from '../../core/tokenizer/prompt.ts';
import { gapsOf, inputsFrom, workloadOf } from '../../core/training/census.ts';
import { COMPARED_MIXES, type RunKind } from '../../core/training/contract.ts';
import type { Languages } from '../../core/training/split.ts';
import { setDraftOptions, useDraft } from '../../state/train-draft.ts';
import { useMessages } from '../../ui/messages/context.ts';
import { Part } from '../../ui/part.tsx';
import type { Setup } from './use-setup.ts';

type Gaps = ReturnType<typeof gapsOf>;

/** A bar for each language, broken where it is missing. */
function GapBars({ gaps, sources, target }: Languages & { readonly gaps: Gaps }): ReactElement {
  const m = useMessages();
  const t = m.train.picture;
  const label = `${t.gaps}. ${gaps.map((gap) => `${t.only(gap.sources)}: ${t.rows(gap.rows)}`).join('. ')}`;
  return (
    <figure className="gap-bars padded" aria-label={label}>
      {[...sources, target].map((language, series) => (
        <div key={language} aria-hidden data-series={language === target ? 'target' : series}>
          <span className="hint">{m.language(language)}</span>
          {gaps.map((gap) => (
            <i
              key={gap.sources.join()}
              style={{ flexGrow: gap.rows }}
              data-missing={(language !== target && !gap.sources.includes(language)) || undefined}
            />
          ))}
        </div>
      ))}
    </figure>
  );
}

function Prompts({
  direction,
  present,
  target,
}: {
  direction: Direction;
  present: readonly Language[];
  target: Language;
}): ReactElement {
  const t = useMessages().train.picture;
  const inputs = inputsFrom(direction, present);
  return (
    <td>
      {inputs.length === 0 && <span className="hint">{t.nothing}</span>}
      {inputs.map((input) => (
        <p key={input.join()} className="prompt">
          {promptPattern(direction, input, target).map((part, i) =>
            direction.sources.includes(part) ? (
              <b
                key={i}
                data-series={direction.sources.indexOf(part)}
                data-missing={!present.includes(part) || undefined}
              >
                {present.includes(part) ? part : t.generated(part)}
              </b>
            ) : (
              <code key={i}>{part}</code>
            ),
          )}
        </p>
      ))}
    </td>
  );
}

function MixChoice({
  kind,
  mix,
  chosen,
}: {
  readonly kind: RunKind;
  readonly mix: Mix;
  readonly chosen?: Mix;
}): ReactElement {
  const t = useMessages().train.picture;
  const mixes = useDraft(({ options }): readonly Mix[] => options.mixes ?? COMPARED_MIXES);
  const isBaseline = kind === 'experiment' && !(COMPARED_MIXES as readonly Mix[]).includes(mix);
  const toggle = (): void =>
    setDraftOptions({ mixes: mixes.includes(mix) ? mixes.filter((one) => one !== mix) : [...mixes, mix] });
  return (
    <label className="choice">
      {kind === 'model' ? (
        <input type="radio" name="mix" checked={mix === chosen} onChange={() => setDraftOptions({ mix })} />
      ) : (
        <input type="checkbox" checked={isBaseline || mixes.includes(mix)} disabled={isBaseline} onChange={toggle} />
      )}
      <span>{mix}</span>
      <span className="hint">{isBaseline ? t.baseline : t.mixes[mix]}</span>
    </label>
  );
}

export function MixPicture({
  kind,
  setup,
  languages,
}: {
  kind: RunKind;
  setup: Setup;
  languages: Languages;
}): ReactElement {
  const m = useMessages();
  const t = m.train.picture;
  const { sources, target } = languages;
  const census = setup.experiment?.corpora.gapped ?? setup.census;
  const gaps = gapsOf(census, sources, target);
  return (
    <Part title={t.title} hint={t.hint}>
      <GapBars gaps={gaps} sources={sources} target={target} />
      <div className="mix-table">
        <table aria-label={t.title}>
          <thead>
            <tr>
              <th>{t.mix}</th>
              {gaps.map((gap) => (
                <th key={gap.sources.join()}>
                  {t.only(gap.sources)} <span>{t.rows(gap.rows)}</span>
                </th>
              ))}
              <th>{t.examples}</th>
            </tr>
          </thead>
          <tbody>
            {MIXES.map((mix) => {
              const direction = { mix, sources: mix === 'single' && kind === 'model' ? sources.slice(0, 1) : sources };
              return (
                <tr key={mix}>
                  <th scope="row">
                    <MixChoice kind={kind} mix={mix} chosen={setup.options.mix ?? setup.plan?.mix} />
                  </th>
                  {gaps.map((gap) => (
                    <Prompts key={gap.sources.join()} direction={direction} present={gap.sources} target={target} />
                  ))}
                  <td>{m.number(workloadOf(census, direction, target).examples)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Part>
  );
}
