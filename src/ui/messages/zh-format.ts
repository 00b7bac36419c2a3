import { formatsOf } from './formats.ts';

export const { languageName, number, date, duration } = formatsOf('zh-CN', {
  second: '秒',
  minute: '分钟',
  hour: '小时',
});

export function languageNames(codes: readonly string[]): string {
  return new Intl.ListFormat('zh-CN').format(codes.map(languageName));
}
