import { type InputHTMLAttributes, type ReactElement, useState } from 'react';

interface NumberFieldProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  readonly label: string;
  readonly value: number | undefined;
  /** Gets valid numbers only, and `undefined` when a field that is not `required` is emptied. */
  readonly onChange: (value: number | undefined) => void;
}

export function NumberField({ label, value, onChange, ...limits }: NumberFieldProps): ReactElement {
  // What is typed on the way to a number, such as "0.00" or "3e-", need not be one.
  const [draft, setDraft] = useState<string>();
  return (
    <label className="field">
      {label}
      <input
        {...limits}
        className="input"
        type="number"
        value={draft ?? value ?? ''}
        onChange={({ target }) => {
          setDraft(target.value);
          if (target.validity.valid) onChange(target.value === '' ? undefined : target.valueAsNumber);
        }}
        onBlur={({ target }) => target.validity.valid && setDraft(undefined)}
      />
    </label>
  );
}

interface SelectFieldProps<Value> {
  readonly label: string;
  readonly options: readonly { readonly value: Value; readonly name: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function SelectField<Value>({ label, options, value, onChange }: SelectFieldProps<Value>): ReactElement {
  return (
    <label className="field">
      {label}
      <select
        className="input"
        value={options.findIndex((option) => option.value === value)}
        onChange={({ target }) => onChange(options[target.selectedIndex].value)}
      >
        {options.map(({ name }, index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckFieldProps {
  readonly label: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function CheckField({ label, onChange, ...state }: CheckFieldProps): ReactElement {
  return (
    <label className="field">
      <input {...state} type="checkbox" onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
