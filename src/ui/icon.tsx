import type { ReactElement } from 'react';

const PATHS = {
  chevron: 'm4 6 4 4 4-4',
  close: 'm4 4 8 8m0-8-8 8',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  minus: 'M3 8h10',
  plus: 'M8 3v10M3 8h10',
  pencil: 'm2.5 13.5.7-3.2L11 2.5 13.5 5l-7.8 7.8z',
  sliders:
    'M2 4.5h6m3 0h3M2 11.5h3m3 0h6M8 4.5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0M5 11.5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9',
};

/** Decoration only: the control that holds it carries the name. */
export function Icon({ name }: { readonly name: keyof typeof PATHS }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
