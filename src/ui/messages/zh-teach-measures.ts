import { en, type Messages } from './en.ts';
import { languageName, number } from './zh-format.ts';

export const testFiles: Messages['teach']['testFiles'] = {
  roles: {
    own: { name: '测试集', hint: '可选。每次运行都用它评分，绝不用于训练。' },
    test: { name: '含术语的句子', hint: '标注了这些术语的其他句对。未提供时使用内置句子。' },
    nearMiss: { name: '易混淆的句子', hint: '含有其他罕见词的句子。未提供时使用内置句子。' },
    general: { name: '通用句对', hint: '普通句对。未提供时使用内置句子。' },
  },
  choose: '选择文件',
  chooseFor: (role) => `选择文件：${role}`,
  forget: (name) => `停用 ${name}`,
  reading: '正在读取…',
  rows: (rows, leftOut) => `${number(rows)} 行${leftOut > 0 ? `（${number(leftOut)} 行无法读取或不完整）` : ''}`,
  unusable: (target) => `未使用：没有一行同时含有模型可读的原文及其${languageName(target)}译文。`,
};

const { metrics, score, interval, signed, p, percent } = en.teach.scores;

export const scores: Messages['teach']['scores'] = {
  title: '评分',
  settings: '评分对象',
  baseline: '比较对象',
  noBaseline: '无',
  start: '评测当前模型',
  running: '正在评分',
  failed: '评分失败',
  cancelled: '评分已取消。',
  progress: (done, total) => `${number(done)} / ${number(total)} 条译文`,
  idleTitle: '尚无评分',
  idleBody: '请选择一个含有句子及参考译文的文件。如果其中标注了术语，还会测量召回率。',
  on: (file, sentences) => `${file} · ${number(sentences)} 句`,
  metric: '指标',
  metrics,
  score,
  interval,
  difference: '差值',
  signed,
  pValue: 'p 值',
  p,
  intervalsHint: '各分数旁是其 95% 置信区间。',
  pairedHint: '按配对自助法检验，p 大于 0.05 的差异很可能出于偶然。',
  measures: { recall: '术语召回率', falseInsertions: '误插入', otherTerm: '其他术语', repeated: '重复' },
  percent,
};

export const experiment: Messages['teach']['experiment'] = {
  title: 'Goto 等人的实验',
  body: '分别用普通微调、掩码法（n = 0 至 5）和保护法学习已标注的术语。每次都从未学习任何术语的模型开始，且不保存版本。',
  examples: '每个术语的例句数',
  allExamples: '1 至 3 个',
  start: '运行实验',
  uses: (terms) => `使用语料库中已标注的 ${number(terms)} 个术语。`,
  running: '实验',
  failed: '实验失败',
  cancelled: '实验已取消。',
  progress: (done, total) => `${number(done)} / ${number(total)} 个系统`,
  idleTitle: '尚无结果',
  idleBody: '表格和图会在这里逐个系统地填入。',
  noTerms: '请先在语料库中标注术语。',
  results: '结果',
  export: '导出',
  formats: en.teach.experiment.formats,
  plot: '召回率与通用质量的关系。表格中有相同的数据。',
  plotted: '图中每个术语的例句数',
  exampleCount: (examples) => `${number(examples)} 个例句`,
  recallAxis: '召回率 %',
  qualityAxis: 'BLEU（通用）',
  generalFile: (name) => `通用质量在 ${name} 上测得。越靠右上越好。`,
  ownReferences: '通用质量以未微调模型自己的译文为参考，因此 100 表示没有任何变化。越靠右上越好。',
};
