import { en, type Messages } from './en.ts';
import { languageName, number } from './ja-format.ts';

export const attention: Messages['attention'] = {
  lead: 'モデルが読み書きするときに、どのトークンを参照するかを調べます。',
  emptyTitle: 'モデルに文を入力してください',
  emptyBody: '同じ文を 2 つの原言語で入力すると、単語どうしが対応し合う様子を見られます。',
  computing: 'アテンションを計算中…',
  outputPlaceholder: '任意：ご自身の訳',
  mark: '選択範囲を枠で囲む',
  markHint: '入力欄で語を選択すると、マップ上で枠囲みできます。',
  unmark: (text) => `「${text}」の枠を解除`,

  mode: '表示',
  modes: { heatmap: 'ヒートマップ', lines: '線', heads: '全ヘッド', shares: '原言語別' },
  kind: 'アテンションの種類',
  kinds: { encoder: 'エンコーダ', decoder: 'デコーダ', cross: 'クロス' },
  layer: '層',
  head: 'ヘッド',
  mean: '平均',
  headName: (layer, head) => `第 ${number(layer)} 層 ヘッド ${number(head)}`,
  headWithShare: (head, share) => `${head}（${share}）`,
  block: 'マップの範囲',
  whole: '全体',
  crossing: (rows, columns) => `${languageName(rows)} × ${languageName(columns)}`,
  words: '単語にまとめる',
  hideSpecial: '特殊トークンを隠す',
  hidePunctuation: '句読点を隠す',
  allHidden: '行または列がすべて非表示です。特殊トークンか句読点を表示してください。',
  noWords: '訳文に単語がありません。',
  scale: 'カラースケール',
  scales: { linear: '線形', root: '平方根', log: '対数' },
  legend: { root: '重み（平方根目盛）', log: '重み（対数目盛）', linear: '重み', difference: '重みの変化' },
  legendRange: (caption, largest) => `${caption}、最大 ${number(largest, 2)}`,
  zoomIn: '拡大',
  zoomOut: '縮小',
  fit: '全体表示',

  plot: 'アテンションマップ',
  plotOf: (title) => `アテンションマップ：${title}`,
  keysTitle: 'キーとジェスチャー',
  keys: '矢印キーでセルを移動し、Shift を併用すると 10 セルずつ動きます。Enter でその行の最大のセルへ移動します。プラスとマイナスで拡大縮小、0 で全体表示。ドラッグで移動、ピンチ、ダブルクリック、Ctrl + スクロールでも拡大縮小できます。',
  readoutHint: 'マップにポインターを合わせるか、フォーカスして矢印キーを使うと、重みを読めます。',
  from: '参照元',
  to: '参照先',
  weight: '重み',
  exact: en.attention.exact,
  percent: en.attention.percent,
  ownOutput: 'モデルの訳',
  givenOutput: '入力した訳',

  ranking: '言語をまたいで参照するヘッド',
  rankingHint: 'エンコーダで、単語が別の原言語の単語に与える重みです。',
  moreHeads: (heads) => `全 ${number(heads)} ヘッドを表示`,
  fewerHeads: '表示を減らす',
  columns: { version: 'バージョン', word: '単語', share: 'アテンションの割合', rest: 'タグと句読点', across: '言語間' },

  compareWith: '比較対象',
  noComparison: '比較しない',
  difference: '差分',
  otherOutput: (model) => `${model} の訳`,
  comparisonFailed: 'この入力では、もう一方のモデルと比較できません。',
  incomparable: '層数、ヘッド数、または原言語が異なるため、この 2 つのモデルは比較できません。',
  comparison:
    '両方のモデルに同じ訳文を与えています。学習した用語などで分割が異なる箇所は、一致するまでトークンを結合しています。',
  differenceColours: '差分では、使用中のモデルで重みが増えた箇所がオレンジ、減った箇所が青です。',

  export: 'エクスポート',
  formats: { svg: 'SVG の図', png: 'PNG 画像', csv: 'CSV の表' },
  tooLarge: 'このブラウザでは、この大きさの画像を作成できません。拡大表示するか、SVG でエクスポートしてください。',

  howToRead: '読み方',
  guides: {
    heatmap: '各行は、合計 1 の重みをマップ全体の列に配分します。明るいセルほど重みが大きくなります。',
    lines:
      '左の各トークンは、合計 1 の重みを右のトークンに配分します。どちらかにポインターを合わせると、そのトークンの線だけを表示します。ごく薄い線は省略しています。',
    heads:
      'タイル 1 つが 1 ヘッドで、カラースケールは共通です。タイルを選ぶと開きます。パーセントは、そのヘッドが言語間に置く重みです。',
    shares: '各バーは、その単語を出力するときにデコーダが参照した先（各原言語の単語、またはそれ以外）を示します。',
  },
  explanations: {
    encoder:
      'エンコーダはすべての原文を 1 つの系列として読みます。言語をまたぐ強い重みは、単語が対応する語を見つけたことを表します。',
    decoder: 'デコーダは 1 ステップに 1 トークンを出力し、それまでに出力した部分だけを参照します。',
    cross: 'デコーダは 1 ステップに 1 トークンを出力し、その選択のために入力を参照します。',
  },
  caveat:
    'タグや句読点には、ヘッドが使わない重みが集まりがちです。重みはモデルの参照先を示すもので、その語を選んだ理由の証明にはなりません。',
};
