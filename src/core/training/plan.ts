// From what the user chose to every setting of a run. What cannot work is refused here, before anything is computed.
import { UserError } from '../errors.ts';
import type { ModelConfig } from '../model/config.ts';
import type { Direction, Mix, ModelProfile } from '../model/profile.ts';
import type { Language } from '../rows/row.ts';
import { isTagged } from '../tokenizer/prompt.ts';
import { blocksWith, type Census, languagesOf, rowsWith, tokensIn } from './census.ts';
import type { Regimen, SizeName, TrainOptions } from './contract.ts';
import { ADAPTING, ADDED_PIECES, ADDING_A_LANGUAGE, configOf, SIZES } from './sizes.ts';

/** The model to adapt. */
export interface Base {
  readonly profile: ModelProfile;
  readonly config: ModelConfig;
}

export interface Plan extends Direction {
  readonly target: Language;
  /** What the finished model reads and writes, which may be more than it is trained on now. */
  readonly profile: Direction & Pick<ModelProfile, 'targets'>;
  /** Sources that the adapted model could not read. */
  readonly added: readonly Language[];
  readonly size?: SizeName;
  readonly vocabulary: number;
  readonly characters: boolean;
  readonly regimen: Regimen;
}

const USUAL_TARGET = 'ja';
/** Tags are made for every set of sources. */
const MOST_SOURCES = 4;
/** A small corpus gets smaller batches, so that it too has this many steps an epoch. */
const BATCHES = { fewest: 32, smallest: 128 };
const PATIENCE = 5;

function chooseTarget(census: Census, wanted: Language | undefined, base?: Base): Language {
  const languages = languagesOf(census);
  const possible = base ? base.profile.targets : languages;
  const likeliest = (): Language =>
    possible.toReversed().sort((a, b) => rowsWith(census, [b]) - rowsWith(census, [a]))[0];
  const target =
    wanted ?? (languages.includes(USUAL_TARGET) && possible.includes(USUAL_TARGET) ? USUAL_TARGET : likeliest());
  if (base && !possible.includes(target)) {
    throw new UserError(
      `The model translates into ${possible.join(' and ')}, not ${target}. Train a new model for that.`,
    );
  }
  if (languages.includes(target)) return target;
  throw new UserError(`No row has ${target}, the target. The rows have ${languages.join(', ')}.`);
}

function chooseSources(
  census: Census,
  wanted: readonly Language[] | undefined,
  target: Language,
  base?: Base,
): Language[] {
  const paired = languagesOf(blocksWith(census, [target])).filter((language) => language !== target);
  const known = base?.profile.sources ?? [];
  for (const language of wanted ?? []) {
    if (language === target) throw new UserError(`${target} is the target, and cannot be a source too.`);
    if (!paired.includes(language)) throw new UserError(`No row has both ${language} and ${target}.`);
  }
  const own = known.filter((language) => paired.includes(language));
  const added = wanted?.filter((language) => !known.includes(language)) ?? [];
  // A model that learns a language is retrained on its own too, or it would not know their tags.
  const kept = wanted && added.length === 0 ? own.filter((language) => wanted.includes(language)) : own;
  const sources = [...new Set(base ? [...kept, ...added] : (wanted ?? paired))];
  if (sources.length === 0) {
    throw new UserError(`No row has both ${target} and ${base ? known.join(' or ') : 'another language'}.`);
  }
  if (sources.length > MOST_SOURCES) {
    throw new UserError(`A model reads ${MOST_SOURCES} sources at most. Choose among ${sources.join(', ')}.`);
  }
  return sources;
}

function checkMix(census: Census, { sources, mix }: Direction, target: Language, isNew: boolean): void {
  if (mix === 'single' && sources.length > 1 && isNew) {
    throw new UserError(`The single mix reads one source. Choose ${sources.join(' or ')}.`);
  }
  if (mix === 'pseudo' && sources.length !== 2) throw new UserError('The pseudo mix needs two sources.');
  if ((mix === 'concat' || mix === 'pseudo') && rowsWith(census, [...sources, target]) === 0) {
    throw new UserError(
      `The ${mix} mix needs rows with all of ${[...sources, target].join(', ')}, and there are none.`,
    );
  }
}

function profileOf(sources: readonly Language[], target: Language, mix: Mix, base?: Base): Plan['profile'] {
  if (!base) return { sources, targets: [target], mix };
  const { profile } = base;
  const all = [...new Set([...profile.sources, ...sources])];
  if (mix === profile.mix && all.length === profile.sources.length)
    return { sources: all, targets: profile.targets, mix };
  return { sources: isTagged(mix) ? all : sources, targets: [target], mix };
}

/** With a size in `options`, `base` plays no part. */
export function planTraining(census: Census, options: TrainOptions, given?: Base): Plan {
  if (census.length === 0) throw new UserError('There are no rows to train on.');
  const size = options.size && SIZES[options.size];
  const base = size ? undefined : given!;
  const target = chooseTarget(census, options.target, base);
  const sources = chooseSources(census, options.sources, target, base);
  const added = base ? sources.filter((language) => !base.profile.sources.includes(language)) : [];
  const usualMix = sources.length > 1 || added.length > 0 ? 'tagged-overlap' : 'single';
  const mix = options.mix ?? (base && added.length === 0 ? base.profile.mix : usualMix);
  const profile = profileOf(sources, target, mix, base);
  checkMix(
    census,
    { sources: isTagged(mix) ? sources : profile.sources, mix },
    target,
    mix !== base?.profile.mix || added.length > 0,
  );

  const defaults = size ?? (added.length > 0 ? ADDING_A_LANGUAGE : ADAPTING);
  const { epochs, minutes } = (options.epochs ?? options.minutes) ? options : defaults;
  const { positions } = base?.config ?? configOf(size!, 0);
  const optimizer = options.optimizer ?? defaults.optimizer;
  const share = Math.round(tokensIn(census, target) / BATCHES.fewest);
  return {
    sources,
    target,
    mix,
    profile,
    added,
    size: options.size,
    vocabulary: options.vocabulary ?? size?.vocabulary ?? ADDED_PIECES,
    characters: options.characters ?? false,
    regimen: {
      ...(epochs ? { epochs } : { minutes }),
      optimizer,
      learningRate: options.learningRate ?? defaults.learningRates[optimizer],
      warmup: options.warmup ?? defaults.warmup,
      batchTokens: options.batchTokens ?? Math.min(defaults.batchTokens, Math.max(BATCHES.smallest, share)),
      ...(options.partTokens && { partTokens: options.partTokens }),
      dropout: options.dropout ?? defaults.dropout,
      patience: options.patience ?? PATIENCE,
      keep: options.keep ?? 'best',
      maxLength: Math.min(options.maxLength ?? positions, positions),
      seed: options.seed ?? 1,
    },
  };
}

/** Under `pseudo` with a time limit, each of the two gap-filling models gets this share of it. */
export const FILLER_SHARE = 0.2;

/** The model that writes a missing source from the other one and the target. It is always a new one. */
export function planFiller(census: Census, plan: Plan, missing: Language): Plan {
  const { epochs, minutes, seed } = plan.regimen;
  const sources = [...plan.sources.filter((language) => language !== missing), plan.target];
  return planTraining(blocksWith(census, [...sources, missing]), {
    ...(plan.size ? { ...plan.regimen, size: plan.size, vocabulary: plan.vocabulary } : { size: 'small' }),
    sources,
    target: missing,
    mix: 'concat',
    epochs,
    minutes: minutes && minutes * FILLER_SHARE,
    seed,
  });
}

/** The sources that `pseudo` has to write for some row. */
export function missingSources(census: Census, { sources, target, mix }: Plan): Language[] {
  const complete = rowsWith(census, [...sources, target]);
  const isMissing = (language: Language): boolean =>
    rowsWith(census, [...sources.filter((other) => other !== language), target]) > complete;
  return mix === 'pseudo' ? sources.filter(isMissing) : [];
}
