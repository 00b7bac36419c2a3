// The cell under the cursor, in numbers and in its sentences.
import { Fragment, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { rowOf } from '../../core/attention/matrix.ts';
import type { Side, Unit } from '../../core/attention/units.ts';
import type { AttentionMaps } from '../../core/contract.ts';
import type { Language } from '../../core/rows/row.ts';
import { byteOfPiece } from '../../core/tokenizer/utf8.ts';
import { useMessages } from '../../ui/messages/context.ts';
import type { Cell } from './drawing/layout.ts';
import type { Panel } from './drawing/plots.ts';
import { isDifference } from './drawing/scales.ts';

function Token({ unit: { label, language, pieces } }: { readonly unit: Unit }): ReactElement {
  const spelled = pieces.length > 1 || byteOfPiece(pieces[0]) !== undefined;
  return (
    <dd className="truncate" lang={language}>
      <mark>{label}</mark> {spelled && <span className="hint">{pieces.join(' ')}</span>}
    </dd>
  );
}

export function Readout({ panels, cell }: { readonly panels: readonly Panel[]; readonly cell?: Cell }): ReactElement {
  const { attention: t } = useMessages();
  const { rows, columns } = panels.at(-1)!.matrix;
  return (
    <div className="readout" aria-live="polite" aria-atomic data-compared={panels.length > 1 || undefined}>
      {cell ? (
        <dl>
          <dt>{t.from}</dt>
          <Token unit={rows[cell.row]} />
          <dt>{t.to}</dt>
          <Token unit={columns[cell.column]} />
          {panels.map(({ title, matrix, scale }, index) => {
            const weight = rowOf(matrix, cell.row)[cell.column];
            return (
              <Fragment key={index}>
                <dt className="truncate">{panels.length > 1 ? title : t.weight}</dt>
                <dd>
                  <data value={weight}>{t.exact(weight, isDifference(scale))}</data>
                </dd>
              </Fragment>
            );
          })}
        </dl>
      ) : (
        <p className="muted">{t.readoutHint}</p>
      )}
    </div>
  );
}

/** A stretch of text, with the strongest of its cells in the cursor's row. */
interface Stretch {
  readonly unit: Unit;
  readonly strength?: number;
  readonly active?: boolean;
}

/** The tint of the row's strongest word, in per cent. Text on it must stay legible. */
const DEEPEST_TINT = 40;

function lit(text: string, stretches: readonly Stretch[]): ReactNode[] {
  const characters = Array.from(text);
  const parts: ReactNode[] = [];
  let shown = 0;
  // The bytes of one character share its range. Of those, an active one is shown, or else the strongest.
  const inOrder = stretches.toSorted(
    (a, b) =>
      a.unit.span[0] - b.unit.span[0] ||
      Number(b.active ?? false) - Number(a.active ?? false) ||
      (b.strength ?? 0) - (a.strength ?? 0),
  );
  for (const { unit, strength = 0, active } of inOrder) {
    const [start, end] = unit.span;
    const tint = Math.round(strength * DEEPEST_TINT);
    if (start < shown || start === end || !(active || tint > 1 || unit.marked)) continue;
    const Tag = active ? 'mark' : 'span';
    const background = active ? undefined : `color-mix(in srgb, var(--accent) ${tint}%, transparent)`;
    parts.push(
      characters.slice(shown, start).join(''),
      <Tag key={start} data-marked={unit.marked || undefined} style={{ background }}>
        {characters.slice(start, end).join('')}
      </Tag>,
    );
    shown = end;
  }
  return [...parts, characters.slice(shown).join('')];
}

interface PassageProps {
  readonly title: string;
  readonly language: Language;
  readonly children: ReactNode;
}

/** A long one scrolls, and follows what is lit in it. */
export function Passage({ title, language, children }: PassageProps): ReactElement {
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const passage = box.current!;
    const { scrollTop, scrollHeight, clientHeight } = passage;
    // Only then has it anything for the keyboard to do.
    if (scrollHeight > clientHeight + 1) passage.tabIndex = 0;
    else passage.removeAttribute('tabindex');
    const marks = [...passage.querySelectorAll('mark')];
    const isSeen = ({ offsetTop, offsetHeight }: HTMLElement) =>
      offsetTop >= scrollTop && offsetTop + offsetHeight <= scrollTop + clientHeight;
    if (marks.length > 0 && !marks.some(isSeen)) passage.scrollTop = marks[0].offsetTop - clientHeight / 2;
  });
  return (
    <div>
      <h2 className="hint">{title}</h2>
      <p ref={box} className="sentence" lang={language} dir="auto">
        {children}
      </p>
    </div>
  );
}

interface SentencesProps {
  readonly maps: AttentionMaps;
  readonly given: boolean;
  /** The current version's. */
  readonly panel?: Panel;
  readonly cell?: Cell;
}

/** The cursor's two tokens are lit, and the others tinted by the weight that its row gives them. */
export function Sentences({ maps, given, panel, cell }: SentencesProps): ReactElement {
  const m = useMessages();
  const { rows = [], columns = [] } = panel?.matrix ?? {};
  const weights = panel && cell ? rowOf(panel.matrix, cell.row) : undefined;
  const largest = Math.max(...columns.map(({ language }, column) => (language && weights?.[column]) || 0)) || 1;
  const stretches: Stretch[] = [
    ...rows.map((unit, row) => ({ unit, active: row === cell?.row })),
    ...columns.map((unit, column) => ({
      unit,
      strength: (weights?.[column] ?? 0) / largest,
      active: column === cell?.column,
    })),
  ];
  const sentence = (side: Side, language: Language, text: string, title: string) => (
    <Passage key={`${side} ${language}`} title={title} language={language}>
      {lit(
        text,
        stretches.filter(({ unit }) => unit.side === side && unit.language === language),
      )}
    </Passage>
  );
  return (
    <>
      {Object.entries(maps.sources).map(([language, text]) => sentence('source', language, text, m.language(language)))}
      {sentence('target', maps.language, maps.output, given ? m.attention.givenOutput : m.attention.ownOutput)}
    </>
  );
}
