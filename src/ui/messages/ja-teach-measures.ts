import { en, type Messages } from './en.ts';
import { languageName, number } from './ja-format.ts';

export const testFiles: Messages['teach']['testFiles'] = {
  roles: {
    own: { name: 'テストセット', hint: '任意。毎回の評価に使い、訓練には使いません。' },
    test: { name: '用語を含む文', hint: '用語をマークした別の対訳。なければ内蔵の文を使います。' },
    nearMiss: { name: '紛らわしい文', hint: '別の低頻度語を含む文。なければ内蔵の文を使います。' },
    general: { name: '一般の対訳', hint: '通常の対訳。なければ内蔵の文を使います。' },
  },
  choose: 'ファイルを選択',
  chooseFor: (role) => `ファイルを選択：${role}`,
  forget: (name) => `${name} の使用をやめる`,
  reading: '読み込み中…',
  rows: (rows, leftOut) =>
    `${number(rows)} 行${leftOut > 0 ? `（読み取れないか不完全な行 ${number(leftOut)} 件）` : ''}`,
  unusable: (target) => `使用されません。モデルが読める原文と${languageName(target)}の訳がそろった行がありません。`,
};

const { metrics, score, interval, signed, p, percent } = en.teach.scores;

export const scores: Messages['teach']['scores'] = {
  title: 'スコア',
  settings: '評価の対象',
  baseline: '比較対象',
  noBaseline: 'なし',
  start: '使用中のモデルを評価',
  running: '評価中',
  failed: '評価に失敗',
  cancelled: '評価をキャンセルしました。',
  progress: (done, total) => `${number(done)} / ${number(total)} 文を翻訳`,
  idleTitle: 'スコアはまだありません',
  idleBody: '原文と参照訳のファイルを選んでください。用語がマークされていれば、その再現率も測定します。',
  on: (file, sentences) => `${file} · ${number(sentences)} 文`,
  metric: '指標',
  metrics,
  score,
  interval,
  difference: '差',
  signed,
  pValue: 'p 値',
  p,
  intervalsHint: '各スコアの横は 95% 信頼区間です。',
  pairedHint: 'ペアードブートストラップ検定で p が 0.05 を超える差は、偶然の可能性があります。',
  measures: { recall: '用語の再現率', falseInsertions: '誤挿入', otherTerm: '別の用語', repeated: '繰り返し' },
  percent,
};

export const experiment: Messages['teach']['experiment'] = {
  title: 'Goto らの実験',
  body: 'マークした用語を、通常方式、マスク方式（n = 0〜5）、ガード方式で学習します。いずれも用語学習前のモデルから始め、バージョンは保存しません。',
  examples: '1 語あたりの用例数',
  allExamples: '1〜3 件',
  start: '実験を実行',
  uses: (terms) => `コーパスでマークした ${number(terms)} 語を使います。`,
  running: '実験',
  failed: '実験に失敗',
  cancelled: '実験をキャンセルしました。',
  progress: (done, total) => `${number(done)} / ${number(total)} システム`,
  idleTitle: '結果はまだありません',
  idleBody: 'システムが 1 つ終わるごとに、表とグラフがここに追加されます。',
  noTerms: '先にコーパスで用語をマークしてください。',
  results: '結果',
  export: 'エクスポート',
  formats: en.teach.experiment.formats,
  plot: '再現率と一般の翻訳品質の関係。同じ数値が表にもあります。',
  plotted: 'グラフに示す 1 語あたりの用例数',
  exampleCount: (examples) => `用例 ${number(examples)} 件`,
  recallAxis: '再現率 %',
  qualityAxis: 'BLEU（一般）',
  generalFile: (name) => `一般の翻訳品質は ${name} で測定しています。右上ほど良好です。`,
  ownReferences:
    '一般の翻訳品質は学習前のモデル自身の訳を参照訳として測るため、100 は変化がないことを意味します。右上ほど良好です。',
};
