import type { Messages } from './en.ts';
import { number } from './ja-format.ts';

export const storage: Messages['storage'] = {
  open: 'プロジェクトとストレージ',
  close: '閉じる',
  mayBeCleared: 'ブラウザに消去される場合があります',
  project: {
    title: 'プロジェクトファイル',
    lead: 'コーパスとマーク、学習した用語、レポート、テストファイル、設定を 1 つのファイルにまとめます。インポートは追加のみで、既存のものは置き換えません。',
    export: 'プロジェクトをエクスポート',
    import: 'プロジェクトをインポート',
    exporting: 'プロジェクトファイルを書き出し中…',
    importing: 'プロジェクトファイルを読み込み中…',
    exported: (name, size) => `${name}（${size}）をエクスポートしました。`,
    imported({ corpora, rows, versions, records, settings }) {
      const parts = [
        corpora && `コーパス ${number(corpora)} 件（${number(rows)} 行）`,
        versions && `モデルのバージョン ${number(versions)} 件`,
        records && `レポート・テストファイル ${number(records)} 件`,
        settings && `設定 ${number(settings)} 件`,
      ].filter(Boolean);
      return parts.length > 0 ? `${parts.join('、')}を追加しました。` : 'このファイルに新しい内容はありません。';
    },
    keptOwn: (items) => `${number(items)} 件については、既存のテストファイル、結果、設定をそのまま残しました。`,
    termsCorpus: '学習済み用語',
    termsAdded: (terms) =>
      `${number(terms)} 語の学習済み用語にはモデルが付いていません。コーパス「学習済み用語」から学習し直してください。`,
  },
  versions: {
    title: '含めるモデルのバージョン',
    hint: '除外したバージョンの用語もエクスポートされ、あとで学習し直せます。',
  },
  disk: {
    title: 'このブラウザのストレージ',
    used: (usage, quota) => `${quota} 中 ${usage} を使用`,
    persistent: 'このサイトのデータを消去しない限り、ブラウザは作業データを保持します。',
    refused:
      'ブラウザは作業データの保持を保証しておらず、ディスクの空きが減ると消去する場合があります。プロジェクトをエクスポートして控えを残してください。',
    askAgain: '再度要求する',
    temporary: (size) => `一時ファイル：${size}`,
    temporaryHint: '未完了のダウンロードと、学習用の準備データです。どちらも作り直せます。',
    clear: '消去',
    clearQuestion: {
      title: '一時ファイルを消去しますか？',
      body: '未完了のダウンロードは最初からやり直しになり、次回の学習には時間がかかります。',
      confirm: '消去',
    },
    elsewhere: 'さらに空けるには、モデルのバージョン、コーパス、一時停止中の訓練を削除してください。',
  },
  remedies: { cpu: 'CPU を使う', room: 'エクスポート・空き容量の確保' },
  cutOff: (name) => `「${name}」の学習は、タブが閉じられたため中断しました。モデルは変更されていません。`,
  teachAgain: '学習し直す',
  undoClear: 'クリアを取り消す',
  slower: {
    noRelaxedSimd: 'このブラウザは Relaxed SIMD に対応していないため、CPU での実行が遅くなります。',
    noSharedMemory: 'このブラウザでは共有メモリを使えないため、CPU は 1 スレッドで動作します。',
  },
  questions: {
    discardVersion: {
      title: '新しいバージョンを破棄しますか？',
      body: 'バージョンとそのレポートを削除します。コーパスとマークは残ります。',
      confirm: 'バージョンを破棄',
    },
    discardDownload: (name) => ({
      title: `${name} のダウンロードを破棄しますか？`,
      body: 'ダウンロード済みの部分を削除します。',
      confirm: 'ダウンロードを破棄',
    }),
    clearText: { title: '両方の記事をクリアしますか？', body: 'コーパスに追加した対訳は残ります。', confirm: 'クリア' },
    removeFile: (name) => ({
      title: `${name} を削除しますか？`,
      body: 'ブラウザ内のコピーを削除します。コンピューター上のファイルは残ります。',
      confirm: 'ファイルを削除',
    }),
  },
};
