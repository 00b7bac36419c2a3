import type { Share } from '../../core/terms/measures.ts';
import type { Messages } from './en.ts';
import { duration, number } from './zh-format.ts';

function share({ count, of }: Share): string {
  return `${number(count)} / ${number(of)}`;
}

function sentences({ count, of }: Share): string {
  return `${number(of)} 句中有 ${number(count)} 句`;
}

export const report: Messages['teach']['report'] = {
  title: '结果',
  share,
  summary: (method, examples, seconds) =>
    `${method} · ${examples > 0 ? `${number(examples)} 个例句` : '无例句'} · ${duration(seconds)}`,
  keep: '保留并设为当前',
  discard: '放弃',
  kept: '已保留',
  useIt: '前往翻译',
  harmful: '此版本有负面影响。',
  advice: { guarded: '请检查下方各术语的原词。', other: '请放弃它，改用不会改动模型其余部分的保护法。' },
  harms: {
    'false-insertions': ({ falseInsertions }) => `${sentences(falseInsertions)}在不该出现的地方写出了已学术语。`,
    'ordinary-changed': ({ changed }) => `普通句子中，${sentences(changed)}的译文发生了变化。`,
    'forgot-terms': ({ earlierTerms: { before, after } }) =>
      `它遗忘了先前的术语：${sentences(after)}译出，此前为 ${number(before.count)} 句。`,
    'score-fell': ({ test }) => `它在测试集上的 chrF 下降了 ${(test!.baseline!.chrf - test!.chrf).toFixed(1)}。`,
  },
  figures: {
    learned: '学会的术语',
    falseInsertions: '误插入',
    changed: '译文变化的普通句子',
    earlier: '保持住的先前术语',
  },
  terms: '术语',
  termsHint: '已在未参与训练的模板句中检查。并非每句都适合该术语。',
  learned: '已学会',
  notLearned: '未学会',
  recall: (before, after) => `${sentences(after)}译出，此前为 ${number(before.count)} 句`,
  problems: {
    'no-source': '没有标注原词，也无法推断。请指定原词后重新学习。',
    conflict: '后面有一行为该原词给出了另一种译法，学到的是那一种。请只选其一，或更正原词。',
    weak: '译出该术语的检查句太少。请确认原词无误，再添加一个例句后重新学习。',
  },
  weakFineTuning: '译出该术语的检查句太少。请改用保护法，或增加例句或轮数。',
  inferredHint: '您没有标注原词，这是推断所得。如有错误请更正。',
  correctSource: '更正原词',
  teachAgain: '保存并重新学习',
  source: '原文',
  before: '学习前',
  after: '学习后',
  tryTitle: '试试自己的句子',
  tryHint: '含不含术语都可以。',
  falseInsertionsHint: '含有其他罕见词、且译文中多出已学术语的句子。',
  changedHint: '不含任何术语的句子。差异已突出显示。',
  test: '您的测试集',
  training: '训练',
  skipped: {
    unmarked: (rows) => `${number(rows)} 行因不含所选术语而被排除。`,
    missingLanguage: (rows) => `${number(rows)} 行因缺少原文或译文而被排除。`,
    tooLong: (rows) => `${number(rows)} 行因过长而被排除。`,
  },
};
