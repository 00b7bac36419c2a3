// The models that the Models screen offers by name.
import type { Languages } from './contract.ts';

export const DEFAULT_HUB = 'https://huggingface.co';

export interface CatalogueEntry extends Languages {
  readonly name: string;
  /** Roughly; the hub states the exact size when a download begins. */
  readonly bytes: number;
  readonly licence: string;
}

function entry(name: string, source: string, target: string, megabytes: number, licence: string): CatalogueEntry {
  return { name, sources: [source], targets: [target], bytes: megabytes * 1e6, licence };
}

export const CATALOGUE: readonly CatalogueEntry[] = [
  entry('Mitsua/elan-mt-tiny-ja-en', 'ja', 'en', 34, 'cc-by-sa-4.0'),
  entry('Mitsua/elan-mt-bt-ja-en', 'ja', 'en', 124, 'cc-by-sa-4.0'),
  entry('staka/fugumt-ja-en', 'ja', 'en', 124, 'cc-by-sa-4.0'),
  entry('Helsinki-NLP/opus-mt-ja-en', 'ja', 'en', 306, 'apache-2.0'),
  entry('Mitsua/elan-mt-tiny-en-ja', 'en', 'ja', 34, 'cc-by-sa-4.0'),
  entry('Mitsua/elan-mt-bt-en-ja', 'en', 'ja', 124, 'cc-by-sa-4.0'),
  entry('staka/fugumt-en-ja', 'en', 'ja', 124, 'cc-by-sa-4.0'),
  entry('Helsinki-NLP/opus-tatoeba-en-ja', 'en', 'ja', 158, 'apache-2.0'),
  entry('Helsinki-NLP/opus-mt-zh-en', 'zh', 'en', 315, 'cc-by-4.0'),
  entry('Helsinki-NLP/opus-mt-en-zh', 'en', 'zh', 315, 'apache-2.0'),
];
