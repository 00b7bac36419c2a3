import type { AttentionMaps, AttentionRequest } from '../core/contract.ts';
import { readAttention } from '../engine/model/inspect.ts';
import { idsOf, type Model } from './model.ts';
import { continueSentence } from './translation/continue.ts';

export async function attend(model: Model, request: AttentionRequest): Promise<AttentionMaps> {
  const { tokenizer, config, lexicon } = model;
  const language = model.targetLanguage(request.target);
  const source = model.prompt(request.sources, language, lexicon);
  model.checkLength(source, 'The input');
  // The maps are of one prompt, so the output is that prompt's too, however many sentences it holds.
  const output = request.output ?? (await continueSentence(model, { ...request, prefix: '' }))[0].text;
  const target = [...lexicon.encodeTarget(output, language, lexicon.termsIn(source)), tokenizer.eos];
  model.checkLength(target, 'The translation');
  const maps = await readAttention(model.network, idsOf(source), idsOf(target));
  return { heads: { encoder: config.encoder.heads, decoder: config.decoder.heads }, source, output, target, ...maps };
}
