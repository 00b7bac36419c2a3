export const attention = {
  lead: 'See which tokens the model looks at while it reads and writes.',
  emptyTitle: 'Give the model a sentence',
  emptyBody: 'With the same sentence in two sources, you can watch their words find each other.',
  computing: 'Computing attention…',
  kind: 'Kind of attention',
  kinds: { encoder: 'Encoder', decoder: 'Decoder', cross: 'Cross' },
  layer: 'Layer',
  head: 'Head',
  allHeads: 'Mean of all',
  heatmap: 'Attention heatmap. The arrow keys move between cells.',
  readoutHint: 'Point at a cell, or focus the map and use the arrow keys.',
  attendsTo: 'attends to',
  weight: 'Weight',
  legend: 'Weight, on a square-root scale',
  start: 'start',
  output: 'Translation',
  howToRead: 'How to read it',
  rows: 'Each row is one token, and shares out a weight of 1 among the columns. Brighter cells get more.',
  explanations: {
    encoder:
      'The encoder reads all sources as one sequence. Look at the blocks where one language’s rows cross another’s columns: a bright cell there is a word that has found its counterpart.',
    decoder:
      'Here a row is the step that writes its token. It sees only what has been written so far, so the upper right is empty.',
    cross:
      'Here a row is the step that writes its token, and the columns are the input. With two sources, it shows which one the model looked at for each word.',
  },
  caveat: 'Tags and the end of the sentence often collect weight that a head has no use for.',
};
