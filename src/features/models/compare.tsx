import { type ReactElement, useState } from 'react';
import type { ModelDescription } from '../../core/contract.ts';
import type { Language } from '../../core/rows/row.ts';
import { sameTerm, type Term } from '../../core/terms/term.ts';
import { BUILT_IN, describeModel, findVersion, targetAmong, useModels } from '../../state/models.ts';
import { sampleInputs } from '../../state/samples.ts';
import { useSettings } from '../../state/settings.ts';
import { translate } from '../../state/translation.ts';
import { SelectField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { modelName } from '../../ui/model-name.ts';
import { QueryView } from '../../ui/query-view.tsx';
import { Sentence } from '../../ui/sentence.tsx';
import { SourceBoxes } from '../../ui/source-boxes.tsx';
import { useQuery } from '../../ui/use-query.ts';

interface Side extends ModelDescription {
  readonly id: string;
  readonly name: string;
}

interface Request {
  readonly ids: readonly string[];
  readonly source: Language;
  readonly target: Language;
  readonly lines: readonly string[];
}

const SUGGESTED_SENTENCES = 3;

async function translateWithEach({ ids, source, target, lines }: Request, signal: AbortSignal) {
  const inputs = lines.map((line) => ({ [source]: line }));
  const outputs: string[][] = [];
  for (const id of ids) outputs.push(await translate(id, inputs, target, signal));
  return { source, target, rows: lines.map((line, index) => [line, outputs[0][index], outputs[1][index]]) };
}

/** A term whose sources changed differs too. */
function termsOnlyIn(side: Side, other: Side): Term[] {
  const sourcesOf = (term: Term) => JSON.stringify(term.sources);
  return side.terms.filter(
    (term) => !other.terms.some((it) => sameTerm(it, term) && sourcesOf(it) === sourcesOf(term)),
  );
}

/** What is on the Translate screen, the examples of the terms that differ, or else the samples. */
function suggestedText(source: Language, readable: readonly Language[], terms: readonly Term[]): string {
  const examples = terms.flatMap((term) => term.examples.slice(0, 1).map((row) => row.texts));
  const all = [useSettings.getState().translateInput, ...examples, ...sampleInputs(readable)];
  return [...new Set(all.flatMap((texts) => texts[source]?.trim() || []))].slice(0, SUGGESTED_SENTENCES).join('\n');
}

function Sentences({ sides: [first, second] }: { readonly sides: readonly Side[] }): ReactElement {
  const m = useMessages();
  const [picked, setPicked] = useState<Language>();
  const [sources, targets] = (['sources', 'targets'] as const).map((side) =>
    first.profile[side].filter((language) => second.profile[side].includes(language)),
  );
  const source = picked && sources.includes(picked) ? picked : sources[0];
  if (!source || targets.length === 0) return <p className="muted padded">{m.models.compare.nothingShared}</p>;
  return (
    <>
      <div className="cluster compare-hint">
        <p className="hint">{m.models.compare.sentences}</p>
        {sources.length > 1 && (
          <div className="push">
            <SelectField
              label={m.models.compare.from}
              options={sources.map((value) => ({ value, name: m.language(value) }))}
              value={source}
              onChange={setPicked}
            />
          </div>
        )}
      </div>
      <SideBySide key={source} sides={[first, second]} source={source} target={targetAmong(targets)} />
    </>
  );
}

function SideBySide({
  sides,
  source,
  target,
}: { readonly sides: readonly Side[] } & Omit<Request, 'ids' | 'lines'>): ReactElement {
  const m = useMessages();
  const [text, setText] = useState(() =>
    suggestedText(source, sides[0].profile.sources, [
      ...termsOnlyIn(sides[1], sides[0]),
      ...termsOnlyIn(sides[0], sides[1]),
    ]),
  );
  const lines = text.split('\n').filter((line) => line.trim());
  const query = useQuery({ ids: sides.map((side) => side.id), source, target, lines }, translateWithEach);
  return (
    <>
      <div className="padded">
        <SourceBoxes
          languages={[source]}
          texts={{ [source]: text }}
          onChange={(texts) => setText(texts[source])}
          lines={2}
        />
      </div>
      {lines.length > 0 && (
        <QueryView query={query} waiting={m.translate.translating}>
          {(shown) => (
            <table className="side-by-side">
              <thead>
                <tr>
                  {[m.models.compare.source, ...sides.map((side) => side.name)].map((name, index) => (
                    <th key={index}>{name}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {shown.rows.map(([line, first, second], index) => (
                  <tr key={index}>
                    <td>
                      <Sentence language={shown.source} text={line} />
                    </td>
                    <td>
                      <Sentence language={shown.target} text={first} />
                    </td>
                    <td>
                      <Sentence language={shown.target} text={second} before={first} />
                      {first === second && <p className="hint">{m.models.compare.same}</p>}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </QueryView>
      )}
    </>
  );
}

function Terms({ sides }: { readonly sides: readonly Side[] }): ReactElement {
  const m = useMessages().models.compare;
  const lists = [termsOnlyIn(sides[0], sides[1]), termsOnlyIn(sides[1], sides[0])];
  if (lists.flat().length === 0) return <p className="compare-terms padded hint">{m.sameTerms}</p>;
  return (
    <div className="compare-terms padded columns">
      {lists.map((terms, index) => (
        <div key={index}>
          <h3 className="hint">{m.termsOnlyIn(sides[index].name)}</h3>
          <ul className="plain-list">
            {terms.map(({ language, target, sources }) => (
              <li key={language + target}>
                {sources.map((source, place) => (
                  <span key={place} lang={source.language}>
                    {place > 0 && ' / '}
                    {source.text}
                  </span>
                ))}
                {' → '}
                <span lang={language}>{target}</span>
              </li>
            ))}
            {terms.length === 0 && <li className="muted">{m.noTerms}</li>}
          </ul>
        </div>
      ))}
    </div>
  );
}

/** Opens with the current model beside its parent. There must be two models. */
export function Compare({ onClose }: { readonly onClose: () => void }): ReactElement {
  const m = useMessages();
  const { compare } = m.models;
  const versions = useModels((state) => state.versions);
  const [currentId] = useState(useSettings.getState().modelId);
  const [picked, setPicked] = useState<readonly (string | undefined)[]>([undefined, undefined]);
  const all = [BUILT_IN.id, ...versions.map((version) => version.id)];
  const existing = (...ids: (string | undefined)[]) => ids.find((id) => id && all.includes(id))!;
  const usual = existing(findVersion(currentId)?.id, all.at(-1));
  const ids = [existing(picked[0], findVersion(usual)?.parentId, BUILT_IN.id), existing(picked[1], usual)];
  const query = useQuery(ids, (pair) => Promise.all(pair.map(async (id) => ({ id, ...(await describeModel(id)) }))));
  return (
    <section className="panel" aria-label={compare.title}>
      <div className="panel-header">
        <h2>{compare.title}</h2>
        <div className="cluster push compare-choice">
          {[compare.first, compare.second].map((label, place) => (
            <SelectField
              key={label}
              label={label}
              options={all.map((id) => ({ value: id, name: modelName(m, versions, id) }))}
              value={ids[place]}
              onChange={(id) => setPicked(picked.with(place, id))}
            />
          ))}
          <button className="button small quiet" aria-label={compare.close} onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
      </div>
      <QueryView query={query} waiting={m.common.openingModel}>
        {(described) => {
          const sides = described.map((side) => ({ ...side, name: modelName(m, versions, side.id) }));
          return (
            <>
              <Sentences sides={sides} />
              <Terms sides={sides} />
            </>
          );
        }}
      </QueryView>
    </section>
  );
}
