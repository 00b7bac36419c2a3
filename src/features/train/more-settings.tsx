import type { InputHTMLAttributes, ReactElement } from 'react';
import { KEEPS, OPTIMIZERS, type RunKind } from '../../core/training/contract.ts';
import type { Plan } from '../../core/training/plan.ts';
import { SMALLEST_VOCABULARY } from '../../core/training/sizes.ts';
import { setDraftOptions, useDraft } from '../../state/train-draft.ts';
import { NumberField, SelectField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Tick } from './tick.tsx';

export const RATE_LIMITS = { min: 1e-9, max: 1, step: 'any' };
const LIMITS = {
  learningRate: RATE_LIMITS,
  warmup: { min: 0 },
  batchTokens: { min: 1 },
  dropout: { min: 0, max: 0.9, step: 'any' },
  patience: { min: 0 },
  maxLength: { min: 1 },
  vocabulary: { min: SMALLEST_VOCABULARY },
  seed: { min: 0 },
} satisfies Record<string, InputHTMLAttributes<HTMLInputElement>>;

/** A field that is left empty shows the plan's own value. */
export function MoreSettings({ kind, plan }: { readonly kind: RunKind; readonly plan: Plan }): ReactElement {
  const t = useMessages().train.form;
  const options = useDraft((draft) => draft.options);
  const { regimen, vocabulary, size, added } = plan;
  const unused = [kind === 'experiment' && 'patience', !size && added.length === 0 && 'vocabulary'];
  return (
    // Opened on an invalid value, since a browser cannot point at a field that is folded away.
    <details onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>{t.more}</summary>
      <div className="stack">
        <SelectField
          label={t.optimizer}
          options={OPTIMIZERS.map((value) => ({ value, name: t.optimizers[value] }))}
          value={regimen.optimizer}
          onChange={(optimizer) => setDraftOptions({ optimizer })}
        />
        {(Object.keys(LIMITS) as (keyof typeof LIMITS)[])
          .filter((name) => !unused.includes(name))
          .map((name) => (
            <NumberField
              key={name}
              {...LIMITS[name]}
              label={t.numbers[name]}
              placeholder={String({ ...regimen, vocabulary }[name])}
              value={options[name]}
              onChange={(value) => setDraftOptions({ [name]: value })}
            />
          ))}
        <SelectField
          label={t.keep}
          options={KEEPS.map((value) => ({ value, name: t.keeps[value] }))}
          value={regimen.keep}
          onChange={(keep) => setDraftOptions({ keep })}
        />
        {size && (
          <Tick checked={plan.characters} onChange={(characters) => setDraftOptions({ characters })}>
            {t.characters}
          </Tick>
        )}
        {kind === 'experiment' && (
          <Tick checked={options.full ?? false} onChange={(full) => setDraftOptions({ full })}>
            {t.full}
          </Tick>
        )}
      </div>
    </details>
  );
}
