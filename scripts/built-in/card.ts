// The built-in model's card, and a profile without history: to its users it is a base, not a version.
import { cardEntry, readCard } from '../../src/core/model/card.ts';
import { readConfig } from '../../src/core/model/config.ts';
import { encodeJson, type ModelFolder } from '../../src/core/model/folder.ts';
import { type HistoryEntry, readProfile } from '../../src/core/model/profile.ts';
import { parameterCount } from '../../src/engine/training/trained-weights.ts';

export interface CardFacts {
  /** A Markdown table. */
  readonly scores: string;
  readonly credits: readonly string[];
  /** Rows whose Chinese a model wrote. */
  readonly generated: number;
}

const count = (value: unknown): string => Number(value).toLocaleString('en');

function trainingOf({ job, settings, data }: HistoryEntry, generated: number): string {
  const listed = Object.entries(settings).map(([name, value]) => `${name} ${String(value)}`);
  return [
    `${job === 'train' ? 'From scratch' : 'Then continued from those weights'} by Yakugo's own trainer, with`,
    `\`scripts/train-built-in.ts\`: ${count(data['steps'])} steps over ${count(data['examples'])} examples.`,
    `A small model wrote the missing Chinese of ${count(generated)} rows, from their English and Japanese.`,
    `Settings: ${listed.join(', ')}.`,
  ].join('\n');
}

export function asBuiltIn(folder: ModelFolder, { scores, credits, generated }: CardFacts): ModelFolder {
  const { sources, targets, mix, history } = readProfile(folder);
  const config = readConfig(folder);
  const { width, encoder, decoder, targetVocabulary } = config;
  const body = [
    '# Built-in model: English, Chinese or both into Japanese',
    'A small Marian model for short everyday sentences. It makes frequent mistakes, and fails on news and technical text.',
    [
      `- ${encoder.layers} encoder and ${decoder.layers} decoder layers, d = ${width}, feed-forward ${encoder.feedForward}, ` +
        `${encoder.heads} heads; ${(parameterCount(config) / 1e6).toFixed(1)}M parameters, stored as f16.`,
      `- One unigram vocabulary of ${count(targetVocabulary)} pieces, with NFKC normalisation and byte fallback.`,
      '- Inputs: `<EN2JA>english`, `<ZH2JA>chinese`, `<ENZH2JA>english<CONCAT>chinese`.',
    ].join('\n'),
    '## Training',
    // That of the model which it continues.
    /^## Training\n\n(.*?)\n\n## /ms.exec(readCard(folder).body)?.[1] ?? [],
    trainingOf(history.at(-1)!, generated),
    '## Scores',
    scores.trim(),
    '## Licence and credit',
    'Weights: CC BY-SA 4.0. Trained on:',
    credits.map((credit) => `- ${credit}`).join('\n'),
  ];
  const fields = { license: 'cc-by-sa-4.0', language: [...sources, ...targets] };
  return new Map([
    ...folder,
    cardEntry({ fields, body: body.flat().join('\n\n') }),
    ['yakugo.json', encodeJson({ sources, targets, mix })],
  ]);
}
