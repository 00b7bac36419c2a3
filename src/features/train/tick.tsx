import type { ReactElement, ReactNode } from 'react';

interface TickProps {
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ReactNode;
}

export function Tick({ onChange, children, ...state }: TickProps): ReactElement {
  return (
    <label className="tick">
      <input type="checkbox" {...state} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
