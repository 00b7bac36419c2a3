import type { CountProgress, FileRequest, JobControl, TranslatedFile } from '../../core/contract.ts';
import { translatedName } from '../../core/documents/names.ts';
import { openDocument } from '../../core/documents/open-document.ts';
import { UserError } from '../../core/errors.ts';
import { isListed } from '../../core/text/flags.ts';
import type { Model } from '../model.ts';
import { translate } from '../translate.ts';

/** The file in its own format, with a translation wherever it had none. */
export async function translateFile(
  model: Model,
  request: FileRequest,
  { signal, onProgress }: JobControl<CountProgress> = {},
): Promise<TranslatedFile> {
  const { name, sources = model.profile.sources, beam, raw } = request;
  const target = model.targetLanguage(request.target);
  const document = await openDocument(request, { sources, target });
  const { slots, kept } = document;
  if (slots.length === 0) {
    throw new UserError(
      kept > 0
        ? `Every entry of ${name} has its ${target} text already, and none is ever replaced.`
        : `${name} has no text in ${sources.join(' or ')}.`,
    );
  }
  const translations = await translate(
    model,
    { inputs: slots.map((slot) => slot.sources), target, beam, raw },
    { signal, onProgress: ({ done, total }) => onProgress?.({ done, total }) },
  );
  const flags = slots.map((slot, i) => [
    ...translations[i].sentences.flatMap((sentence) => sentence.flags).filter(isListed),
    ...(slot.flags ?? []),
  ]);
  const written = await document.write(translations.map(({ text }, i) => ({ text, doubtful: flags[i].length > 0 })));
  return {
    name: translatedName(name, sources, target),
    bytes: typeof written === 'string' ? new TextEncoder().encode(written) : written,
    filled: slots.length,
    kept,
    flags: slots.flatMap(({ line }, i) => flags[i].map((flag) => ({ line, flag }))),
  };
}
