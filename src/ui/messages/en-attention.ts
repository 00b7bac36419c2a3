import { languageName, number } from './en-format.ts';

const percent = new Intl.NumberFormat('en', { style: 'percent' });

export const attention = {
  lead: 'See which tokens the model looks at while it reads and writes.',
  emptyTitle: 'Give the model a sentence',
  emptyBody: 'With the same sentence in two sources, you can watch their words find each other.',
  computing: 'Computing attention…',
  outputPlaceholder: 'Optional: your own translation',
  mark: 'Outline selection',
  markHint: 'Select words in a box to outline them on the map.',
  unmark: (text: string): string => `Remove the outline of ${text}`,

  mode: 'View',
  modes: { heatmap: 'Heatmap', lines: 'Lines', heads: 'All heads', shares: 'By source' },
  kind: 'Kind of attention',
  kinds: { encoder: 'Encoder', decoder: 'Decoder', cross: 'Cross' },
  layer: 'Layer',
  head: 'Head',
  mean: 'Mean',
  headName: (layer: number, head: number): string => `Layer ${number(layer)}, head ${number(head)}`,
  headWithShare: (head: string, share: string): string => `${head} (${share})`,
  block: 'Part of the map',
  whole: 'Whole',
  crossing: (rows: string, columns: string): string => `${languageName(rows)} × ${languageName(columns)}`,
  words: 'Merge into words',
  hideSpecial: 'Hide special tokens',
  hidePunctuation: 'Hide punctuation',
  allHidden: 'Every row or column is hidden. Show special tokens or punctuation to see the map.',
  noWords: 'The translation has no words.',
  scale: 'Colour scale',
  scales: { linear: 'Linear', root: 'Square root', log: 'Log' },
  legend: {
    root: 'Weight (square-root scale)',
    log: 'Weight (log scale)',
    linear: 'Weight',
    difference: 'Change in weight',
  },
  legendRange: (caption: string, largest: number): string => `${caption}, up to ${number(largest, 2)}`,
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit',

  plot: 'Attention map',
  plotOf: (title: string): string => `Attention map: ${title}`,
  keysTitle: 'Keys and gestures',
  keys: 'The arrow keys move between cells, ten at a time with Shift. Enter goes to the row’s strongest cell. Plus and minus zoom, and 0 shows the whole map. Drag to pan. Pinch, double-click or scroll with Ctrl to zoom.',
  readoutHint: 'Point at the map, or focus it and use the arrow keys, to read a weight.',
  from: 'From',
  to: 'To',
  weight: 'Weight',
  exact: (weight: number, signed: boolean): string =>
    weight.toLocaleString('en', { minimumFractionDigits: 6, signDisplay: signed ? 'exceptZero' : 'auto' }),
  percent: (share: number): string => percent.format(share),
  ownOutput: 'The model’s translation',
  givenOutput: 'Your translation',

  ranking: 'Heads that look across languages',
  rankingHint: 'The weight that a word gives to the words of another source, in the encoder.',
  moreHeads: (heads: number): string => `Show all ${number(heads)} heads`,
  fewerHeads: 'Show fewer heads',
  columns: {
    version: 'Version',
    word: 'Word',
    share: 'Share of attention',
    rest: 'Tags and punctuation',
    across: 'Across languages',
  },

  compareWith: 'Compare with',
  noComparison: 'No other model',
  difference: 'Difference',
  otherOutput: (model: string): string => `The translation by ${model}`,
  comparisonFailed: 'The other model cannot be compared on this input.',
  incomparable: 'These two models cannot be compared, because their layers, heads or source languages differ.',
  comparison:
    'Both models are given the same translation. Where they cut the text differently, as at a taught term, their pieces are merged until they match.',
  differenceColours: 'In the difference, orange is more weight in the current model and blue is less.',

  export: 'Export',
  formats: { svg: 'SVG figure', png: 'PNG image', csv: 'CSV table' },
  tooLarge: 'This browser cannot make an image that large. Zoom in, or export SVG.',

  howToRead: 'How to read it',
  guides: {
    heatmap: 'Each row shares out a weight of 1 among the columns of the whole map. Brighter cells get more.',
    lines:
      'Each token on the left shares out a weight of 1 among those on the right. Point at either side to see one token’s lines alone. The faintest lines are left out.',
    heads:
      'Each tile is one head, and all share one colour scale. Choose a tile to open it. A percentage is the weight that the head puts across languages.',
    shares:
      'Each bar shows where the decoder looked while it wrote that word: at the words of each source, or elsewhere.',
  },
  explanations: {
    encoder:
      'The encoder reads all sources as one sequence. Strong weight from one language to another is a word that has found its counterpart.',
    decoder: 'The decoder writes one token at each step, and sees only what it has written before.',
    cross: 'The decoder writes one token at each step, and looks at the input to choose it.',
  },
  caveat:
    'Tags and punctuation often collect weight that a head has no use for. Weight shows where the model looks, and does not prove why it chose a word.',
};
