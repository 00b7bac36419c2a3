import type { ReactElement } from 'react';

/** The last column holds buttons, and is named for screen readers only. */
export function TableHead({ columns }: { readonly columns: Readonly<Record<string, string>> }): ReactElement {
  return (
    <thead>
      <tr>
        {Object.values(columns).map((name, index, all) => (
          <th key={name}>{index === all.length - 1 ? <span className="visually-hidden">{name}</span> : name}</th>
        ))}
      </tr>
    </thead>
  );
}
