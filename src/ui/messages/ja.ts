// The interface in Japanese, written by a language model.
import { attention } from './ja-attention.ts';
import { benchmark } from './ja-benchmark.ts';
import { corpus } from './ja-corpus.ts';
import { discovery } from './ja-discovery.ts';
import { guide } from './ja-guide.ts';
import { models } from './ja-models.ts';
import { storage } from './ja-storage.ts';
import { teach } from './ja-teach.ts';
import { train } from './ja-train.ts';
import { translate } from './ja-translate.ts';
import { phrasesIn } from './phrases.ts';
import { en, type Messages } from './en.ts';
import { duration, languageName, languageNames, number } from './ja-format.ts';

export const ja: Messages = {
  language: languageName,
  languages: languageNames,
  number,
  phrase: phrasesIn('ja'),
  common: {
    cancel: 'キャンセル',
    dismiss: '閉じる',
    retry: '再試行',
    reload: '再読み込み',
    loading: '読み込み中…',
    openingModel: 'モデルを開いています…',
    unexpected: (message) => `問題が発生しました：${message}`,
    typeIn: (language) => `${languageName(language)}を入力または貼り付け`,
    examples: '例文から始めることもできます',
    context: '後続トークン数（n）',
    timeLeft: (seconds) => `残り ${duration(seconds)}`,
  },
  shell: {
    product: en.shell.product,
    title: en.shell.title,
    navigation: '画面',
    screens: {
      translate: '翻訳',
      corpus: 'コーパス',
      teach: '用語学習',
      train: '訓練',
      attention: 'アテンション',
      models: 'モデル',
      benchmark: 'ベンチマーク',
    },
    teaching: '学習中',
    taught: '学習完了',
    teachingFailed: '学習に失敗',
    builtIn: '内蔵モデルは小型で、日常的な文にのみ対応します。',
    credit: 'Tatoeba と JEC で訓練。CC BY-SA 4.0。',
    card: 'モデルカード',
    save: { saved: 'このブラウザに保存済み', saving: '保存中…', failed: '未保存' },
    saveFailed: '最新の変更が保存されていません。失わないよう、プロジェクトをエクスポートしてください。',
    jobs: {
      file: '翻訳中',
      import: 'モデルを追加中',
      articles: '文を対応付け中',
      suggestions: '用語を検索中',
      benchmark: '計測中',
    },
    skip: '本文へ移動',
    offline: {
      ready: 'オフラインで使用可',
      updateReady: '新しいバージョンがあります。',
      update: '今すぐ更新',
      heldBy: { job: '実行中の処理が終わるまで更新できません。', tabs: '先に Yakugo の他のタブを閉じてください。' },
    },
    settings: {
      label: '設定',
      language: '表示言語',
      browserLanguage: 'ブラウザに合わせる',
      theme: 'テーマ',
      themes: { system: 'システム', light: 'ライト', dark: 'ダーク' },
    },
    cannotStart: '作業データを開けません',
  },
  device: {
    label: 'デバイス',
    legend: 'モデルを実行するデバイス',
    names: { auto: '自動', webgpu: 'WebGPU', cpu: 'CPU' },
    measuring: '計測中…',
    failed: (device) => `${device} は使用不可`,
    autoHint: '両方を計測し、速いほうを使います',
    notMeasured: '未計測',
    speed: en.device.speed,
    threads: (threads) => `${number(threads)} スレッド`,
    locked: '処理の実行中はデバイスを変更できません。',
    notIsolated:
      'このホストは分離ヘッダーを送らないため、CPU は 1 スレッドで動作します。オフラインで使用可になってから再読み込みすると、全コアを使えます。',
  },
  translate,
  corpus,
  discovery,
  teach,
  train,
  attention,
  models,
  storage,
  guide,
  benchmark,
};
