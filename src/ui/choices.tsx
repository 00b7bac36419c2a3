// Ways to choose one of a few. They are native radio buttons, which bring their keyboard behaviour with them.
import { type ReactElement, useId } from 'react';

interface ChoiceProps {
  readonly group: string;
  readonly label: string;
  readonly hint: string;
  readonly checked: boolean;
  readonly onChoose: () => void;
}

export function Choice({ group, label, hint, checked, onChoose }: ChoiceProps): ReactElement {
  return (
    <label className="choice">
      <input type="radio" name={group} checked={checked} onChange={onChoose} />
      <span className="truncate">{label}</span>
      <span className="hint">{hint}</span>
    </label>
  );
}

interface SegmentedProps<Value extends string> {
  readonly label: string;
  /** Each value's name. */
  readonly options: Readonly<Record<Value, string>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Segmented<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<Value>): ReactElement {
  const group = useId();
  return (
    <fieldset className="segmented" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}
