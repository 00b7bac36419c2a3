import type { HistoryEntry } from '../../core/model/profile.ts';
import { LISTED_LANGUAGES } from './en-models.ts';
import { teach } from './ja-teach.ts';
import { en, type Messages } from './en.ts';
import { date, languageNames, number } from './ja-format.ts';

const { size, licence } = en.models;

function side(codes: readonly string[]): string {
  return codes.length > LISTED_LANGUAGES ? `${number(codes.length)} 言語` : languageNames(codes);
}

const SCORES = new Map<string, (value: number) => string>([
  ['termsLearned', (value) => `${number(value)} 語を学習`],
  ['falseInsertions', (value) => `誤挿入 ${number(value, 2)}%`],
  ['changed', (value) => `他の文の変化 ${number(value, 2)}%`],
]);

function run({ job, settings }: HistoryEntry): string {
  const method = Object.entries(teach.methods).find(([name]) => name === settings['method']);
  if (job === 'teach') return `用語学習（${method?.[1].name ?? String(settings['method'])}）`;
  if (job === 'train') return `訓練（${String(settings['mix'])}）`;
  if (job === 'adapt') return settings['added'] ? '言語を追加' : 'ドメイン適応';
  return job === 'forget' ? '用語を削除' : job === 'extend' ? '文字を追加' : job;
}

export const models: Messages['models'] = {
  label: 'モデル',
  into: '翻訳先',
  current: '使用するモデル',
  builtIn: '内蔵',
  builtInHint: '小型、日常的な文向け',
  unnamed: '学習済みバージョン',
  origin: (parent, time) => `派生元：${parent} · ${date(time)}`,
  none: '学習のたびに、ここにバージョンが追加されます。より大きなモデルはモデル画面にあります。既存のものが上書きされることはありません。',
  name: '名前',
  save: '保存',
  rename: (name) => `${name} の名前を変更`,
  renameTitle: 'バージョンの名前を変更',
  delete: (name) => `${name} を削除`,
  deleteTitle: (name) => `「${name}」を削除しますか？`,
  deleteBody: '元に戻せません。行とマーク、およびこのバージョンから派生したバージョンは残ります。',
  deleteConfirm: 'バージョンを削除',
  size,
  date,
  licence,
  direction: ({ sources, targets }) => `${side(sources)} → ${side(targets)}`,
  credit: (origin, taught) =>
    `${taught ? '派生元：' : ''}${origin.name}。${origin.licence ? `ライセンス：${licence(origin.licence)}。` : 'ファイルにライセンスの記載はありません。'}`,
  lead: '事前学習済みモデルを開き、バージョンを管理し、他の環境へ持ち出せます。',
  library: {
    title: 'モデル一覧',
    total: (bytes) => `このブラウザ内に ${size(bytes)}`,
    columns: { model: 'モデル', scores: '最後の実行', disk: 'ディスク使用量', actions: '操作' },
    from: (parent) => `派生元：${parent}。`,
    revision: (commit) => `リビジョン ${commit.slice(0, 7)}`,
    run,
    noRun: 'ここでの学習なし',
    score: (name, value) => SCORES.get(name)?.(value) ?? en.models.library.score(name, value),
    shared: (bytes) => `ほかに共有 ${size(bytes)}`,
    shipped: 'ページに同梱',
    isCurrent: '使用中',
    makeCurrent: '使用する',
  },
  add: {
    title: 'モデルを追加',
    privacy: 'ダウンロードするまでハブとは通信せず、テキストを送信することもありません。',
    columns: { name: 'モデル', direction: '翻訳方向', size: 'サイズ', licence: 'ライセンス', actions: '操作' },
    download: 'ダウンロード',
    downloadNamed: (name) => `${name} をダウンロード`,
    added: '追加済み',
    byName: 'その他の Marian モデル',
    namePlaceholder: en.models.add.namePlaceholder,
    hubSettings: 'ミラーを使う',
    hub: 'ハブのアドレス',
    hubHint:
      'ページが通信できるのは、ホストが許可した先だけです。YAKUGO_MIRRORS にこのアドレスを設定して Yakugo を起動してください。',
    folder: 'フォルダーをインポート',
    zip: 'zip をインポート',
    progress: ({ stage, done = 0, total = 0 }) =>
      ({ downloading: `${size(done)} / ${size(total)}`, checking: '検証中…', storing: '保存中…' })[stage],
    opening: '開いています…',
    cancelling: 'キャンセル中…',
    running: (name) => `${name} を追加中`,
    failed: (name) => `${name} を追加できませんでした。`,
    done: (name) => `${name} に切り替えました。`,
    translate: '翻訳する',
    unfinished: (name, done, total) => `${name} のダウンロードは ${size(done)} / ${size(total)} で中断しています。`,
    resume: '再開',
    discard: '破棄',
    languagesTitle: (name) => `${name} が翻訳する言語を指定してください`,
    languagesBody: 'ファイルからは特定できません。ja のような言語コードか、言語名を入力してください。',
    sources: '翻訳元',
    targets: '翻訳先',
    notALanguage: (text) => `「${text}」は言語名として認識できません。`,
    languagesConfirm: 'モデルを追加',
  },
  export: {
    label: 'エクスポート',
    items: { model: 'モデル（zip）', examples: '訓練事例…' },
    busy: (name) => `${name} をエクスポート中…`,
    examplesTitle: '訓練事例をエクスポート',
    examplesBody: (name) =>
      `開いているコーパスを、${name} の訓練に使う形で、Transformers の Seq2SeqTrainer 向け JSON Lines に書き出します。モデルにない文字が必要な場合は、その文字を加えたモデルを含む zip になります。`,
    method: '損失に含めるトークン',
    methods: { masked: 'マークした用語', plain: '全トークン' },
    examplesDone: (examples, leftOut) =>
      `${number(examples)} 件の事例をエクスポートしました。` +
      (leftOut > 0 ? `マークがない、長すぎる、または言語が欠けている ${number(leftOut)} 行は除外しました。` : ''),
  },
  compare: {
    open: '比較',
    title: '2 つのモデルを比較',
    close: '比較を閉じる',
    first: '1 つ目',
    second: '2 つ目',
    from: '翻訳元',
    sentences: '文（1 行に 1 文）',
    source: '原文',
    same: '同一',
    nothingShared: '共通の翻訳方向がないため、同じ文を翻訳できません。',
    termsOnlyIn: (name) => `${name} だけにある用語`,
    noTerms: 'なし',
    sameTerms: '一方だけにある用語はありません。用語の一覧を保持するのはガード方式だけです。',
  },
};
