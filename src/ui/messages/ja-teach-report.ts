import type { Share } from '../../core/terms/measures.ts';
import type { Messages } from './en.ts';
import { duration, number } from './ja-format.ts';

function share({ count, of }: Share): string {
  return `${number(count)} / ${number(of)}`;
}

function sentences({ count, of }: Share): string {
  return `${number(of)} 文中 ${number(count)} 文`;
}

export const report: Messages['teach']['report'] = {
  title: '結果',
  share,
  summary: (method, examples, seconds) =>
    `${method} · ${examples > 0 ? `用例 ${number(examples)} 件` : '用例なし'} · ${duration(seconds)}`,
  keep: '採用して切り替える',
  discard: '破棄',
  kept: '採用済み',
  useIt: '翻訳へ',
  harmful: 'このバージョンには悪影響があります。',
  advice: {
    guarded: '下で各用語の原語を確認してください。',
    other: '破棄して、モデルの他の部分を変えないガード方式で学習してください。',
  },
  harms: {
    'false-insertions': ({ falseInsertions }) => `${sentences(falseInsertions)}で、学習した用語を誤って出力します。`,
    'ordinary-changed': ({ changed }) => `一般の文の訳が、${sentences(changed)}で変わります。`,
    'forgot-terms': ({ earlierTerms: { before, after } }) =>
      `以前の用語が失われています。正しく出るのは ${sentences(after)}で、学習前は ${number(before.count)} 文でした。`,
    'score-fell': ({ test }) =>
      `テストセットの chrF が ${(test!.baseline!.chrf - test!.chrf).toFixed(1)} 下がりました。`,
  },
  figures: {
    learned: '学習できた用語',
    falseInsertions: '誤挿入',
    changed: '訳が変わった一般の文',
    earlier: '保持された以前の用語',
  },
  terms: '用語',
  termsHint: '訓練に使っていない定型文で検証しています。用語になじまない文もあります。',
  learned: '学習済み',
  notLearned: '未学習',
  recall: (before, after) => `${sentences(after)}で出力（学習前は ${number(before.count)} 文）`,
  problems: {
    'no-source': '原語がマークされておらず、推定もできませんでした。原語を指定して学習し直してください。',
    conflict:
      '後の行が同じ原語に別の訳語を与えており、そちらを学習しました。どちらか一方だけを選ぶか、原語を修正してください。',
    weak: 'この用語が出力された検証文が少なすぎます。原語が正しいか確認し、用例を追加して学習し直してください。',
  },
  weakFineTuning: 'この用語が出力された検証文が少なすぎます。ガード方式を使うか、用例かエポック数を増やしてください。',
  inferredHint: '原語のマークがなかったため、推定しました。誤っていれば修正してください。',
  correctSource: '原語を修正',
  teachAgain: '保存して学習し直す',
  source: '原文',
  before: '学習前',
  after: '学習後',
  tryTitle: '任意の文で試す',
  tryHint: '用語を含む文でも、含まない文でも。',
  falseInsertionsHint: '別の低頻度語を含む文のうち、学習した用語が訳に紛れ込んだものです。',
  changedHint: 'どの用語も含まない文です。差分を強調表示しています。',
  test: 'テストセット',
  training: '訓練',
  skipped: {
    unmarked: (rows) => `選択した用語を含まない ${number(rows)} 行を除外しました。`,
    missingLanguage: (rows) => `原文または訳文がない ${number(rows)} 行を除外しました。`,
    tooLong: (rows) => `長すぎる ${number(rows)} 行を除外しました。`,
  },
};
