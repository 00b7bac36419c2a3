import { UserError } from '../core/errors.ts';
import { type GenerationConfig, type ModelConfig, readConfig, readGenerationConfig } from '../core/model/config.ts';
import { type ModelFolder, readFile } from '../core/model/folder.ts';
import { type ModelProfile, readProfile } from '../core/model/profile.ts';
import { readSafetensors } from '../core/model/safetensors.ts';
import type { Language, Texts } from '../core/rows/row.ts';
import { MarianTokenizer } from '../core/tokenizer/marian-tokenizer.ts';
import { buildPrompt } from '../core/tokenizer/prompt.ts';
import type { PromptToken } from '../core/tokenizer/token.ts';
import type { Device } from '../engine/device.ts';
import { fromCheckpoint } from '../engine/model/parameters.ts';
import { Transformer } from '../engine/model/transformer.ts';
import { fusedOps } from '../engine/ops/fused.ts';

/** A model folder, opened on a device. Its weights go there when a job first needs them. */
export class Model {
  readonly config: ModelConfig;
  readonly generation: GenerationConfig;
  readonly profile: ModelProfile;
  readonly tokenizer: MarianTokenizer;
  private loaded?: Transformer;

  constructor(
    readonly folder: ModelFolder,
    readonly device: Device,
  ) {
    this.config = readConfig(folder);
    this.generation = readGenerationConfig(folder);
    this.profile = readProfile(folder);
    this.tokenizer = new MarianTokenizer(folder);
    const { source, target } = this.tokenizer;
    if (source.size > this.config.sourceVocabulary || target.size > this.config.targetVocabulary) {
      throw new UserError("The model's vocabulary has more pieces than its weights have rows.");
    }
  }

  /** Shared by all jobs, so none may train it. */
  get network(): Transformer {
    return (this.loaded ??= this.copyNetwork());
  }

  /** The caller disposes it. */
  copyNetwork(): Transformer {
    const parameters = fromCheckpoint(this.config, readSafetensors(readFile(this.folder, 'model.safetensors')));
    return new Transformer(this.config, parameters, (tensors) => fusedOps(this.device, tensors));
  }

  targetLanguage(wanted?: Language): Language {
    const { targets } = this.profile;
    if (wanted ? targets.includes(wanted) : targets.length === 1) return wanted ?? targets[0];
    throw new UserError(
      `The model translates into ${targets.join(' and ')}${wanted ? `, not ${wanted}` : '. Name one'}.`,
    );
  }

  prompt(sources: Texts, target: Language): PromptToken[] {
    return buildPrompt(this.tokenizer, this.profile, sources, target);
  }

  /** `what` names the tokens in the error. */
  checkLength(tokens: readonly unknown[], what: string): void {
    const { positions } = this.config;
    if (tokens.length <= positions) return;
    throw new UserError(`${what} has ${tokens.length} tokens, and the model reads ${positions} at most. Split it.`);
  }

  dispose(): void {
    this.loaded?.dispose();
    this.loaded = undefined;
  }
}

export function idsOf(tokens: readonly { readonly id: number }[]): number[] {
  return tokens.map((token) => token.id);
}
