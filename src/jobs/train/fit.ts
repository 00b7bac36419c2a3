// Trains one model from its starting folder, or from where its checkpoint stands, to the weights that are kept.
import { UserError } from '../../core/errors.ts';
import type { ModelFolder } from '../../core/model/folder.ts';
import type { HostTensors } from '../../core/model/safetensors.ts';
import type { Row } from '../../core/rows/row.ts';
import type { Check, RunLog, TrainSummary } from '../../core/training/contract.ts';
import type { Plan } from '../../core/training/plan.ts';
import { Transformer } from '../../engine/model/transformer.ts';
import { fusedOps } from '../../engine/ops/fused.ts';
import { allWeights, chooseWeights, parameterCount } from '../../engine/training/trained-weights.ts';
import { Trainer } from '../../engine/training/trainer.ts';
import { Model } from '../model.ts';
import { readParameters, weightFiles } from '../model-files.ts';
import { checkFinite, firstPlace, type Place, readCheckpoint } from './checkpoint.ts';
import { encodeExamples } from './examples.ts';
import { bestFirst, meanWeights, standingOf } from './leaders.ts';
import { Loop } from './loop.ts';
import { type Run, stage } from './stages.ts';
import { type Probe, Watch } from './watch.ts';

const SMOOTHING = 0.1;
/** A larger model's weights, gradients and moments would not fit a tab, so only its top layers are trained. */
const LARGEST_WHOLE = 100e6;

export interface Task {
  readonly plan: Plan;
  readonly start: ModelFolder;
  readonly rows: readonly Row[];
  readonly probes: readonly Probe[];
  /** Of the model that is adapted. */
  readonly before?: Check;
}

export interface Fitted extends Pick<TrainSummary, 'stoppedEarly' | 'kept' | 'measures'> {
  readonly folder: ModelFolder;
  readonly log: RunLog;
}

function networkOf(model: Model, weights: HostTensors = new Map()): Transformer {
  const parameters = new Map([...readParameters(model.folder), ...weights]);
  return new Transformer(model.config, parameters, (tensors) => fusedOps(model.device, tensors));
}

/** An average is kept only if it beats the best check alone. */
async function chooseKept(
  model: Model,
  watch: Watch,
  { leaders, checks }: Place,
  { store, signal }: Run,
): Promise<{ weights: HostTensors } & Pick<Fitted, 'kept' | 'measures'>> {
  const [best] = leaders;
  if (leaders.length > 1) {
    const weights = await meanWeights(store, leaders);
    const network = networkOf(model, weights);
    const { measures } = await watch.look(network, signal).finally(() => network.dispose());
    const kept = leaders.map(({ step }) => step).sort((a, b) => a - b);
    if (bestFirst(standingOf({ step: 0, measures })!, best) <= 0) return { weights, kept, measures };
  }
  const { measures } = checks.find(({ step }) => step === best.step)!;
  return { weights: await meanWeights(store, [best]), kept: [best.step], measures };
}

export async function fit({ plan, start, rows, probes, before }: Task, run: Run): Promise<Fitted> {
  const { regimen, target } = plan;
  const model = new Model(start, run.device);
  const { config } = model;
  const examples = await encodeExamples(model, rows, target, regimen.maxLength, stage('encoding', run));
  if (examples.count === 0) {
    const cause =
      examples.tooLong > 0
        ? `every example has more than ${regimen.maxLength} tokens`
        : `the ${plan.mix} mix makes no example of these rows`;
    throw new UserError(`There is nothing to train on: ${cause}.`);
  }
  const whole = parameterCount(config) <= LARGEST_WHOLE;
  if (!whole && plan.added.length > 0) {
    throw new UserError(`A language can be added to a model of ${LARGEST_WHOLE / 1e6} million parameters at most.`);
  }
  const trained = whole ? allWeights(config) : chooseWeights(config, 0).trained;
  const watch = new Watch(model, probes, target);

  let checkpoint = await readCheckpoint(run.store);
  const place = checkpoint?.place ?? firstPlace(before ? [before] : []);
  const network = networkOf(model, checkpoint?.weights);
  const readWeights = (): Promise<HostTensors> => network.readParameters((name) => trained.has(name));
  let trainer: Trainer | undefined;
  let loop: Loop;
  let last: HostTensors;
  try {
    trainer = new Trainer(network, { ...regimen, smoothing: SMOOTHING, trained, muon: regimen.optimizer === 'muon' });
    if (checkpoint) trainer.optimizer.writeState(checkpoint.optimizer);
    // Its bytes are three times the model's.
    checkpoint = undefined;
    loop = new Loop({ regimen, examples, watch, network, trainer, readWeights }, place, run);
    await loop.finish();
    last = await readWeights();
  } finally {
    trainer?.dispose();
    network.dispose();
  }

  const { weights, ...chosen } =
    regimen.keep === 'last' || place.leaders.length === 0
      ? {
          weights: last,
          kept: [place.step],
          measures: place.checks.find(({ step }) => step === place.step)?.measures ?? [],
        }
      : await chooseKept(model, watch, place, run);
  const files = weightFiles(start, new Map([...readParameters(start), ...checkFinite(weights)]));
  return { folder: new Map([...start, ...files]), log: loop.log, stoppedEarly: loop.stoppedEarly, ...chosen };
}
