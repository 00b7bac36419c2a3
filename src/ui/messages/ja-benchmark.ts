import type { Messages } from './en.ts';

export const benchmark: Messages['benchmark'] = {
  link: 'このデバイスを計測・検証',
  lead: '選択したデバイスの訓練と翻訳の速さ、および計算の正しさを調べます。',
  idleTitle: 'このデバイスを計測',
  idleBody:
    '小さなランダムモデルを数ステップ訓練して損失を既知の値と比べ、内蔵モデルで翻訳します。保存も送信もしません。別のデバイスを選んで再計測すると比較できます。',
  start: '計測',
  running: '計測中',
  check: '演算',
  right: '正常',
  wrong: '異常',
  offBy: (error) => `損失の誤差 ${error.toExponential(0)}`,
  wrongAdvice: 'このデバイスは計算結果が正しくありません。訓練の前に別のデバイスを選んでください。',
  training: '訓練',
  tokensASecond: '目的言語トークン/秒',
  sentence: '短い文 1 つ',
  milliseconds: 'ミリ秒',
  batch: '32 文を一括',
  sentencesASecond: '文/秒',
  copy: '結果をコピー',
  copied: 'コピーしました',
};
