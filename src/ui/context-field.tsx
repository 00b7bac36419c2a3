import type { ReactElement } from 'react';
import { NumberField } from './fields.tsx';
import { useMessages } from './messages/context.ts';

interface ContextFieldProps {
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** The n of span-masked fine-tuning. */
export function ContextField({ value, onChange }: ContextFieldProps): ReactElement {
  const m = useMessages();
  return <NumberField label={m.common.context} required min={0} value={value} onChange={(n) => onChange(n ?? value)} />;
}
