export const guide = {
  label: 'Guided example',
  offer: 'Guided examples',
  promise: 'They run the real model, and leave your own work as it was.',
  hide: 'Hide',
  examples: {
    term: {
      who: 'For translators',
      title: 'Teach a new name',
      body: 'See a name go wrong, teach it from three loose pairs, and check that nothing else changed.',
    },
    sources: {
      who: 'For MT engineers',
      title: 'Translate from two sources',
      body: 'Compare English, Chinese and both, then see where to train and export a model of your own.',
    },
    attention: {
      who: 'For lecturers and researchers',
      title: 'Put attention on a slide',
      body: 'Watch English and Chinese words find each other, export the figure, and demonstrate it live.',
    },
  },
  steps: {
    wrong: 'The built-in model has never seen “Okinawa”, so 沖縄 is missing from its translation. Next, teach it.',
    teach: 'The report says whether the name was learned, and whether any other sentence changed. Next, try it.',
    right:
      'This sentence was not among the pairs. Choose “By version” to compare. In your own text, select a wrong word in the translation to teach it. Finishing deletes the example’s version.',
    compare: 'One model reads English, Chinese or both. Change either sentence, and all three outputs follow.',
    shares: 'Each bar shows how much the model looked at the English and at the Chinese while it wrote that word.',
    train:
      'Train such a model on your corpus here, even if most rows have only one source. The experiment tests whether two sources beat one.',
    export: '“Export” saves any model as a Hugging Face Marian folder, which Transformers runs on a cluster.',
    figure: 'This is the last encoder layer, averaged over its heads. Point at a cell to read its weight.',
    block:
      'This block has English rows and Chinese columns. Where a word finds its counterpart, the cell is bright. A model this small finds only some.',
    heads: 'Heads differ. Choose a tile to open it, and “Export” to save the figure as SVG or PNG.',
    present: 'Presentation mode has large type for a projector. Type a sentence, or pick an example below.',
  },
  teaching:
    'The model is taught from three sample pairs in which 沖縄 is marked. The first run also studies the model, which takes longest.',
  teachAgain: 'Teach it',
  versionName: 'Guided example: 沖縄',
  place: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  back: 'Back',
  next: 'Next',
  finish: 'Finish',
  leave: 'Leave the example',
};
