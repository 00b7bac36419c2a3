import { type ReactElement, useMemo } from 'react';
import { MIXES } from '../../core/model/profile.ts';
import { languagesOf } from '../../core/training/census.ts';
import { GAPS, type RunKind, SIZE_NAMES } from '../../core/training/contract.ts';
import { SIZES } from '../../core/training/sizes.ts';
import { FEWEST_TO_SPLIT, type Languages } from '../../core/training/split.ts';
import { isActive } from '../../state/background-job.ts';
import { useCorpus } from '../../state/corpus.ts';
import { BUILT_IN, type CurrentModel, useModels } from '../../state/models.ts';
import { attempt } from '../../state/problem.ts';
import { readTestFile, setTestFile, type TrainingRole, usableRows, useTestFiles } from '../../state/test-files.ts';
import { startRun, trainJobs, useTraining } from '../../state/train.ts';
import { setDraftBasis, setDraftOptions, useDraft } from '../../state/train-draft.ts';
import { NumberField, SelectField } from '../../ui/fields.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { modelName } from '../../ui/model-name.ts';
import { RowsFileField } from '../../ui/rows-file-field.tsx';
import { MoreSettings } from './more-settings.tsx';
import { Tick } from './tick.tsx';
import type { Setup } from './use-setup.ts';

interface FormProps {
  readonly kind: RunKind;
  readonly model: CurrentModel;
  readonly setup: Setup;
}

function optionsOf<Value extends string>(names: Readonly<Record<Value, string>>): { value: Value; name: string }[] {
  return (Object.keys(names) as Value[]).map((value) => ({ value, name: names[value] }));
}

function Basis({ model }: Pick<FormProps, 'model'>): ReactElement {
  const m = useMessages();
  const t = m.train.form;
  const { sample, start, size } = useDraft();
  const rows = useCorpus((state) => state.entries.length);
  const versions = useModels((state) => state.versions);
  const corpora = [
    { value: false, name: t.corpus(rows) },
    { value: true, name: t.sample },
  ];
  return (
    <>
      <SelectField
        label={t.data}
        options={corpora}
        value={sample}
        onChange={(value) => setDraftBasis({ sample: value })}
      />
      <SelectField
        label={t.startLabel}
        options={optionsOf(t.starts)}
        value={start}
        onChange={(value) => setDraftBasis({ start: value })}
      />
      {start === 'new' && (
        <SelectField
          label={t.size}
          options={SIZE_NAMES.map((value) => ({ value, name: t.sizes[value] }))}
          value={size}
          onChange={(value) => useDraft.setState({ size: value })}
        />
      )}
      <p className="hint">{start === 'new' ? t.shape(SIZES[size]) : t.adapts(modelName(m, versions, model.id))}</p>
    </>
  );
}

function LanguageFields({ model, setup }: Omit<FormProps, 'kind'>): ReactElement {
  const m = useMessages();
  const t = m.train.form;
  const { start, options } = useDraft();
  const languages = languagesOf(setup.census);
  const target = setup.direction?.target ?? options.target ?? model.target;
  const sources = setup.direction?.sources ?? options.sources ?? [];
  const others = [...new Set([...languages, ...sources])].filter((language) => language !== target);
  return (
    <>
      <fieldset className="field" aria-label={t.from}>
        <span aria-hidden>{t.from}</span>
        <div className="cluster sources">
          {others.map((language) => (
            <Tick
              key={language}
              checked={sources.includes(language)}
              disabled={sources.length === 1 && sources[0] === language}
              onChange={(on) =>
                setDraftOptions({ sources: others.filter((one) => (one === language ? on : sources.includes(one))) })
              }
            >
              {start === 'adapt' && !model.sources.includes(language) ? t.added(language) : m.language(language)}
            </Tick>
          ))}
        </div>
      </fieldset>
      <SelectField
        label={t.into}
        options={[...new Set([...languages, target])].map((value) => ({ value, name: m.language(value) }))}
        value={target}
        onChange={(value) => setDraftOptions({ target: value, sources: undefined })}
      />
    </>
  );
}

function Length({ kind, setup: { plan } }: Omit<FormProps, 'model'>): ReactElement {
  const t = useMessages().train.form;
  const draft = useDraft();
  const usual = plan?.regimen.minutes ? 'minutes' : 'epochs';
  const unit = kind === 'experiment' ? 'epochs' : (draft.unit ?? usual);
  const planned = plan?.regimen[unit];
  return (
    <>
      {kind === 'model' && (
        <SelectField
          label={t.length}
          options={optionsOf(t.units)}
          value={unit}
          onChange={(value) => useDraft.setState({ unit: value, length: undefined })}
        />
      )}
      <NumberField
        key={unit}
        label={t.units[unit]}
        {...(unit === 'epochs' ? { min: 1 } : { min: 0.01, step: 'any' })}
        required={planned === undefined}
        placeholder={planned?.toString()}
        value={draft.unit === unit ? draft.length : undefined}
        onChange={(length) => useDraft.setState({ unit, length })}
      />
    </>
  );
}

function FileField({ use, languages }: { readonly use: TrainingRole; readonly languages: Languages }): ReactElement {
  const t = useMessages().train.form;
  const file = useTestFiles((files) => files[use]);
  const usable = useMemo(() => usableRows(use, file, languages)?.length, [use, file, languages]);
  return (
    <RowsFileField
      {...t.files[use]}
      file={file}
      usable={usable}
      target={languages.target}
      onRead={(chosen) => readTestFile(use, chosen)}
      onForget={() => attempt(setTestFile(use, undefined))}
    />
  );
}

export function TrainForm({ kind, model, setup }: FormProps): ReactElement {
  const m = useMessages();
  const t = m.train.form;
  const { rows, options, direction, plan, experiment, cost } = setup;
  const running = trainJobs[kind].useJob(isActive);
  const busy = trainJobs[kind === 'model' ? 'experiment' : 'model'].useJob(isActive);
  const unfinished = useTraining((state) => state.unfinished[kind] !== undefined);
  const ordinal = useModels((state) => state.versions.length + 1);
  const files = useTestFiles();
  const roles: TrainingRole[] = [
    'trainDev',
    ...(kind === 'experiment' ? ['trainTest' as const] : options.size ? [] : ['trainGeneral' as const]),
  ];
  const rowsOf = (role: TrainingRole) => (roles.includes(role) ? files[role]?.rows : undefined);
  const obstacle = busy ? t.busy : unfinished && !running && t.unfinished;
  function start(): void {
    const request = {
      modelId: options.size ? BUILT_IN.id : model.id,
      name: t.name(options.size, plan!.mix, ordinal),
      options: { ...options, learningRate: plan!.regimen.learningRate },
    };
    const data = { rows, dev: rowsOf('trainDev'), general: rowsOf('trainGeneral'), test: rowsOf('trainTest') };
    void startRun(kind, { request, data });
  }
  return (
    <fieldset className="panel side-form" disabled={running}>
      <div className="panel-header">
        <h2>{t.title}</h2>
      </div>
      <form
        className="stack padded"
        onSubmit={(event) => {
          event.preventDefault();
          start();
        }}
      >
        <Basis model={model} />
        <LanguageFields model={model} setup={setup} />
        {kind === 'model' ? (
          <SelectField
            label={m.train.picture.mix}
            options={MIXES.map((value) => ({ value, name: value }))}
            value={options.mix ?? plan?.mix ?? 'tagged-overlap'}
            onChange={(mix) => setDraftOptions({ mix })}
          />
        ) : (
          <SelectField
            label={t.gaps}
            options={GAPS.map((value) => ({ value, name: t.gapNames[value] }))}
            value={options.gaps ?? (experiment?.paperGaps ? 'paper' : 'own')}
            onChange={(gaps) => setDraftOptions({ gaps })}
          />
        )}
        <Length kind={kind} setup={setup} />
        {plan && <MoreSettings kind={kind} plan={plan} />}
        <button className={`button ${unfinished || running ? '' : 'primary'}`} disabled={!plan || Boolean(obstacle)}>
          {m.train.runs[kind].start}
        </button>
        {obstacle ? (
          <p className="hint">{obstacle}</p>
        ) : (
          cost && (
            <div>
              <p>{t.estimate(cost.seconds, cost.bytes)}</p>
              <p className="hint">
                {experiment ? t.systems(experiment.systems.length) : t.workload(cost.parameters!, cost.epochs!)}{' '}
                {rows.length < FEWEST_TO_SPLIT && !files.trainDev && t.fewRows}
              </p>
            </div>
          )
        )}
      </form>
      {direction && roles.map((role) => <FileField key={role} use={role} languages={direction} />)}
    </fieldset>
  );
}
