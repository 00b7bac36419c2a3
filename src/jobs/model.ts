import { UserError } from '../core/errors.ts';
import {
  checkVocabularies,
  type GenerationConfig,
  type ModelConfig,
  readConfig,
  readGenerationConfig,
} from '../core/model/config.ts';
import type { ModelFolder } from '../core/model/folder.ts';
import { type ModelProfile, readProfile } from '../core/model/profile.ts';
import type { Language, Texts } from '../core/rows/row.ts';
import { type LearnedTerm, readTermFile } from '../core/terms/term-file.ts';
import { MarianTokenizer } from '../core/tokenizer/marian-tokenizer.ts';
import { buildPrompt } from '../core/tokenizer/prompt.ts';
import type { PromptToken, Token } from '../core/tokenizer/token.ts';
import type { Device } from '../engine/device.ts';
import { Transformer } from '../engine/model/transformer.ts';
import { fusedOps } from '../engine/ops/fused.ts';
import type { SearchSettings } from '../engine/search/search.ts';
import { readParameters } from './model-files.ts';
import { Lexicon, type NewRow, resizedConfig, resizedParameters } from './terms/lexicon.ts';
import { asExported, unmergeTerms } from './terms/merge.ts';

/** A model folder, opened on a device. Its weights go there when a job first needs them. */
export class Model {
  /** The base model's files, with any terms in terms.json alone. `config` and `tokenizer` are the base's too. */
  readonly folder: ModelFolder;
  readonly config: ModelConfig;
  readonly generation: GenerationConfig;
  readonly profile: ModelProfile;
  readonly tokenizer: MarianTokenizer;
  readonly lexicon: Lexicon;
  private loaded?: Transformer;
  private merged?: Model;

  constructor(
    private readonly opened: ModelFolder,
    readonly device: Device,
    /** One job at a time uses it. */
    private readonly exclusive = false,
  ) {
    const folder = (this.folder = unmergeTerms(opened));
    this.config = readConfig(folder);
    this.generation = readGenerationConfig(folder);
    this.profile = readProfile(folder);
    this.tokenizer = new MarianTokenizer(folder);
    checkVocabularies(this.config, this.tokenizer);
    this.lexicon = this.lexiconOf(readTermFile(folder).terms);
  }

  /** With the model's terms. Shared by all jobs, so none may train it. */
  get network(): Transformer {
    return (this.loaded ??= this.createNetwork(this.lexicon.rows));
  }

  /** The model as Transformers would run it, with its terms as ordinary pieces and no rules about them. */
  get exported(): Model {
    if (this.lexicon.terms.length === 0) return this;
    return (this.merged ??= new Model(asExported(this.opened), this.device));
  }

  /** The base network with these rows added to its vocabulary. The caller disposes it. */
  createNetwork(rows: readonly NewRow[] = []): Transformer {
    const parameters = resizedParameters(this.config, readParameters(this.folder), rows);
    return new Transformer(resizedConfig(this.config, rows.length), parameters, (tensors) =>
      fusedOps(this.device, tensors),
    );
  }

  lexiconOf(terms: readonly LearnedTerm[]): Lexicon {
    return new Lexicon(this.config, this.tokenizer, terms);
  }

  /** Runs a job on a version of this model that has other files in place of its own. */
  async withFiles<Result>(files: ModelFolder, job: (version: Model) => Promise<Result>): Promise<Result> {
    const version = new Model(new Map([...this.folder, ...files]), this.device, true);
    try {
      return await job(version);
    } finally {
      version.dispose();
    }
  }

  targetLanguage(wanted?: Language): Language {
    const { targets } = this.profile;
    if (wanted ? targets.includes(wanted) : targets.length === 1) return wanted ?? targets[0];
    throw new UserError(
      `The model translates into ${targets.join(' and ')}${wanted ? `, not ${wanted}` : '. Name one'}.`,
    );
  }

  /** Without terms, unless a lexicon is given. */
  prompt(sources: Texts, target: Language, lexicon?: Lexicon): PromptToken[] {
    const encode = lexicon && ((text: string, language: Language): Token[] => lexicon.encode(text, language, target));
    return buildPrompt(this.tokenizer, this.profile, sources, target, encode);
  }

  /** Search settings under which a term's piece is written only where a quota allows it. */
  searchSettings(beam: number = this.generation.beam): SearchSettings {
    return { ...this.generation, beam, open: this.lexicon.first.target };
  }

  /** `what` names the tokens in the error. */
  checkLength(tokens: readonly unknown[], what: string): void {
    const { positions } = this.config;
    if (tokens.length <= positions) return;
    throw new UserError(`${what} has ${tokens.length} tokens, and the model reads ${positions} at most. Split it.`);
  }

  /** Takes the weights off the device until they are next needed, unless another job may be using them. */
  makeRoom(): void {
    if (this.exclusive) this.dispose();
  }

  dispose(): void {
    this.loaded?.dispose();
    this.merged?.dispose();
    this.loaded = this.merged = undefined;
  }
}

export function idsOf(tokens: readonly { readonly id: number }[]): number[] {
  return tokens.map((token) => token.id);
}
