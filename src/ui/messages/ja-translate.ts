import type { Flag } from '../../core/contract.ts';
import { en, type Messages } from './en.ts';
import { languageName, languageNames, number } from './ja-format.ts';

function describeFlag(flag: Flag): string {
  switch (flag.kind) {
    case 'split':
      return `モデルには長すぎるため、${flag.parts} つに分割して翻訳しました。`;
    case 'alone':
      return `${languageNames(flag.languages)}のみから翻訳しました。もう一方の原文と対応が取れませんでした。`;
    case 'loop':
      return 'モデルが同じ表現を繰り返し始めたため停止しました。末尾が欠けている可能性があります。';
    case 'cut':
      return '訳文が長さの上限に達しました。末尾が欠けている可能性があります。';
    case 'empty':
      return 'モデルの出力が空だったため、原文を残しました。';
    case 'numbers':
      return (
        (flag.missing.length > 0 ? `訳文にない数値：${flag.missing.join('、')}。` : '') +
        (flag.added.length > 0 ? `原文にない数値：${flag.added.join('、')}。` : '')
      );
    case 'codes':
      return `訳文にないプレースホルダーやアドレス：${flag.items.join(' ')}`;
    case 'terms':
      return `訳文にない学習済み用語：${flag.items.join('、')}。`;
    case 'unreadable':
      return `モデルが知らない文字：${flag.items.join(' ')}`;
    case 'unwritable':
      return 'モデルが出力できない文字があり、⁇ で示しています。';
    case 'markup':
      return '原文の途中にあったタグは訳文の末尾に置きました。';
  }
}

export const translate: Messages['translate'] = {
  lead: (sources, target) =>
    `${languageNames(sources)}から${languageName(target)}へ。テキストがこの端末の外に出ることはありません。`,
  emptyTitle: '入力すると訳文が表示されます',
  emptyBody: (sources) =>
    `${sources > 1 ? '原文を 1 つ入力するか、同じ内容を複数の言語で入力して比較します。' : 'テキストを入力または貼り付けてください。長さは問いません。'}テキスト、表、XLIFF、PO、TMX のファイルもドロップできます。`,
  translating: '翻訳中…',
  progress: (done, total) => `${number(done)} / ${number(total)} 文`,
  view: '比較',
  bySource: '原言語別',
  byVersion: 'バージョン別',
  from: (sources) => `${languageNames(sources)}${sources.length > 1 ? 'を合わせて' : 'から'}`,
  compareWith: '比較対象',
  currentModel: (name) => `${name}（使用中）`,
  output: (title) => `訳文：${title}`,
  copy: 'コピー',
  copied: 'コピーしました',
  save: '保存',
  fileName: en.translate.fileName,
  addToCorpus: 'コーパスに追加',
  openAttention: 'アテンションで開く',
  clear: 'クリア',
  wrongTerm: '誤訳があれば、訳文中のその語を選択して正しい訳語を教えられます。',
  keys: '左右キーで語を選択、Shift で終端を調整、上下キーで文を移動、Enter で修正します。',
  flag: describeFlag,
  toCheck: (flags) => `要確認 ${number(flags)} 件`,
  sentenceNumber: (place) => `第 ${number(place)} 文`,
  more: (flags) => `ほか ${number(flags)} 件。`,
  presentation: {
    open: 'プレゼン',
    title: (sources, target) => `${languageNames(sources)}から${languageName(target)}へ`,
    needs: (languages) => `上に${languageNames(languages)}を入力してください。`,
    fullScreen: '全画面',
    leave: 'プレゼンテーションを終了',
  },
  sentence: {
    close: '閉じる',
    alternatives: '訳の候補',
    confidence: 'トークンごとの確信度',
    percent: en.translate.sentence.percent,
    unchanged: '翻訳する語がないため、そのまま残しました。',
    beginning: '書き出しを修正',
    beginningHint: 'カーソルより後ろをモデルが書き直します。',
    continue: '続きを生成',
    restore: '変更を元に戻す',
  },
  term: {
    title: '用語を教える',
    inPlaceOf: '置き換える語：',
    right: '正しい訳語',
    expression: (language) => `対応する原語（${languageName(language)}）`,
    finding: '検索中…',
    notFound: '原文に単語として見つかりません。',
    expressionHint: '入力するか、原文で選択してください。',
    pair: 'この対訳をコーパスに追加します',
    start: '学習させる',
    busy: '別の処理を実行中です。',
    teaching: '学習中',
    stages: {
      preparing: 'モデルを分析中（初回のみ）',
      'finding-sources': '原語を検索中',
      training: '訓練中',
      checking: '他の文を確認中',
    },
    learned: 'を学習しました。新しいバージョンに切り替え、対訳をコーパスに追加しました。',
    rejected: 'は検証に通らなかったため、モデルは変更していません。対訳はコーパスに追加しました。',
    failed: 'を学習できませんでした。',
    cancelled: 'の学習を中止しました。何も変更されていません。',
    report: 'レポートを見る',
  },
  file: {
    open: 'ファイルを翻訳',
    dropHere: 'ファイルをドロップして翻訳',
    onlyOne: 'ファイルは 1 つずつドロップしてください。',
    running: (name) => `${name} を翻訳中`,
    opened: (name) => `${name} を開きました。`,
    restore: '元のテキストに戻す',
    failed: (name) => `${name} を翻訳できませんでした。`,
    done: (filled, kept) =>
      `${number(filled)} 件を翻訳しました。${kept > 0 ? `${number(kept)} 件はそのまま残しました。` : ''}`,
    save: (name) => `${name} を保存`,
    line: (line) => `${line} 行目`,
  },
};
