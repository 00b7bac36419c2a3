import { formatsOf } from './formats.ts';

export const { languageName, number, date, duration } = formatsOf('ja', { second: '秒', minute: '分', hour: '時間' });

export function languageNames(codes: readonly string[]): string {
  return codes.map(languageName).join(codes.length === 2 ? 'と' : '、');
}
