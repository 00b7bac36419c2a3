import { range } from 'd3';
import { type ReactElement, useMemo, useState } from 'react';
import { Segmented } from '../../ui/choices.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Sentence } from '../../ui/sentence.tsx';
import { COLOURS, type WeightScale, weightScale } from './colour.ts';
import { type Cell, Heatmap } from './heatmap.tsx';
import './inspector.css';
import { type AttentionKind, headCount, type Inspection, type Matrix, matrixOf, type View } from './matrix.ts';

function Legend({ scale }: { readonly scale: WeightScale }): ReactElement {
  const m = useMessages();
  return (
    <figure className="legend hint">
      <figcaption>{m.attention.legend}</figcaption>
      <div className="ramp" style={{ background: `linear-gradient(to right, ${COLOURS.join()})` }} />
      <div className="ticks">
        {[0, 0.25, 0.5, 0.75, 1].map((place) => (
          <span key={place}>{m.number(scale.invert(place), 2)}</span>
        ))}
      </div>
    </figure>
  );
}

function Readout({ matrix, cell }: { readonly matrix: Matrix; readonly cell?: Cell }): ReactElement {
  const m = useMessages();
  if (!cell) return <span className="muted">{m.attention.readoutHint}</span>;
  const [from, to] = [matrix.rows[cell.row], matrix.columns[cell.column]];
  const weight = matrix.weights[cell.row * matrix.columns.length + cell.column];
  return (
    <>
      <span>
        <mark lang={from.language}>{from.label}</mark> {m.attention.attendsTo}{' '}
        <mark lang={to.language}>{to.label}</mark>
      </span>{' '}
      <span>
        {m.attention.weight} <data value={weight}>{weight.toFixed(4)}</data>
      </span>
    </>
  );
}

export function Inspector({ inspection }: { readonly inspection: Inspection }): ReactElement {
  const m = useMessages();
  const { maps, target } = inspection;
  const [kind, setKind] = useState<AttentionKind>('encoder');
  const [chosenLayer, setLayer] = useState(Infinity);
  const [chosenHead, setHead] = useState<View['head']>('mean');
  const [pointed, setPointed] = useState<Cell>();

  // A choice outlives a change of kind, sentence or model, any of which may have fewer layers, heads or tokens.
  const [layers, heads] = [maps[kind].length, headCount(maps, kind)];
  const layer = Math.min(chosenLayer, layers - 1);
  const head = chosenHead !== 'mean' && chosenHead < heads ? chosenHead : 'mean';
  const matrix = useMemo(
    () => matrixOf(inspection, { kind, layer, head }, m.attention.start),
    [inspection, kind, layer, head, m],
  );
  const scale = useMemo(() => weightScale(matrix.weights), [matrix]);
  const cell =
    pointed && pointed.row < matrix.rows.length && pointed.column < matrix.columns.length ? pointed : undefined;
  const numbered = (count: number) => range(count).map((value) => ({ value, name: m.number(value + 1) }));

  return (
    <div className="inspector">
      <section className="panel">
        <div className="panel-header">
          <Segmented label={m.attention.kind} options={m.attention.kinds} value={kind} onChange={setKind} />
          <SelectField label={m.attention.layer} options={numbered(layers)} value={layer} onChange={setLayer} />
          <SelectField<View['head']>
            label={m.attention.head}
            options={[{ value: 'mean', name: m.attention.allHeads }, ...numbered(heads)]}
            value={head}
            onChange={setHead}
          />
        </div>
        <Heatmap matrix={matrix} scale={scale} cell={cell} onCell={setPointed} />
      </section>
      <div className="panel notes">
        <div className="stack padded">
          <output className="readout">
            <Readout matrix={matrix} cell={cell} />
          </output>
          <Legend scale={scale} />
        </div>
        <div className="padded">
          <h2>{m.attention.output}</h2>
          <Sentence language={target} text={maps.output} />
        </div>
        <div className="stack padded">
          <h2>{m.attention.howToRead}</h2>
          <p>{m.attention.rows}</p>
          <p>{m.attention.explanations[kind]}</p>
          <p className="muted">{m.attention.caveat}</p>
        </div>
      </div>
    </div>
  );
}
