import type { Flag } from '../../core/contract.ts';
import { en, type Messages } from './en.ts';
import { languageName, languageNames, number } from './zh-format.ts';

function describeFlag(flag: Flag): string {
  switch (flag.kind) {
    case 'split':
      return `句子对模型来说过长，已分成 ${flag.parts} 段翻译。`;
    case 'alone':
      return `仅根据${languageNames(flag.languages)}翻译：另一种原文无法与之对应。`;
    case 'loop':
      return '模型开始重复，已被停止。结尾可能缺失。';
    case 'cut':
      return '译文已达长度上限。结尾可能缺失。';
    case 'empty':
      return '模型没有输出，因此保留原文。';
    case 'numbers':
      return (
        (flag.missing.length > 0 ? `译文中缺少的数字：${flag.missing.join('、')}。` : '') +
        (flag.added.length > 0 ? `原文中没有的数字：${flag.added.join('、')}。` : '')
      );
    case 'codes':
      return `译文中缺少的占位符或地址：${flag.items.join(' ')}`;
    case 'terms':
      return `译文中缺少的已学术语：${flag.items.join('、')}。`;
    case 'unreadable':
      return `模型不认识这些字符：${flag.items.join(' ')}`;
    case 'unwritable':
      return '有字符模型无法输出，以 ⁇ 代替。';
    case 'markup':
      return '原文句中的标签已放到译文末尾。';
  }
}

export const translate: Messages['translate'] = {
  lead: (sources, target) => `从${languageNames(sources)}译为${languageName(target)}。文本不会离开本机。`,
  emptyTitle: '输入时即可看到译文',
  emptyBody: (sources) =>
    `${sources > 1 ? '填写一种原文，或用多种语言填写同一内容以作比较。' : '输入或粘贴任意长度的文本。'}也可以把文件拖到这里：文本、表格、XLIFF、PO 或 TMX。`,
  translating: '正在翻译…',
  progress: (done, total) => `${number(done)} / ${number(total)} 句`,
  view: '比较',
  bySource: '按源语言',
  byVersion: '按版本',
  from: (sources) => `${sources.length > 1 ? '同时' : ''}译自${languageNames(sources)}`,
  compareWith: '比较对象',
  currentModel: (name) => `${name}（当前）`,
  output: (title) => `译文：${title}`,
  copy: '复制',
  copied: '已复制',
  save: '保存',
  fileName: en.translate.fileName,
  addToCorpus: '加入语料库',
  openAttention: '查看注意力',
  clear: '清空',
  wrongTerm: '有词译错了？在译文中选中它，即可教给模型正确的译法。',
  keys: '左右键选词，Shift 调整词尾，上下键换句，Enter 更正。',
  flag: describeFlag,
  toCheck: (flags) => `${number(flags)} 处待检查`,
  sentenceNumber: (place) => `第 ${number(place)} 句`,
  more: (flags) => `另有 ${number(flags)} 处。`,
  presentation: {
    open: '演示',
    title: (sources, target) => `从${languageNames(sources)}译为${languageName(target)}`,
    needs: (languages) => `请在上方输入${languageNames(languages)}。`,
    fullScreen: '全屏',
    leave: '结束演示',
  },
  sentence: {
    close: '关闭',
    alternatives: '候选译文',
    confidence: '各词元的置信度',
    percent: en.translate.sentence.percent,
    unchanged: '其中没有可翻译的词，因此保持原样。',
    beginning: '修改开头',
    beginningHint: '模型会重写光标之后的全部内容。',
    continue: '续写',
    restore: '撤销我的修改',
  },
  term: {
    title: '教一个术语',
    inPlaceOf: '用以替换',
    right: '正确译词',
    expression: (language) => `对应的原词（${languageName(language)}）`,
    finding: '正在查找…',
    notFound: '原文中没有这样的完整词语。',
    expressionHint: '请输入，或在原文中选中。',
    pair: '此句对将加入语料库',
    start: '开始学习',
    busy: '另一个任务正在运行。',
    teaching: '正在学习',
    stages: {
      preparing: '正在分析模型（仅需一次）',
      'finding-sources': '正在查找原词',
      training: '正在训练',
      checking: '正在检查其他句子',
    },
    learned: '已学会。当前已是新版本，句对已加入语料库。',
    rejected: '未通过检查，模型保持不变。句对已加入语料库。',
    failed: '未能学会。',
    cancelled: '的学习已取消，未作任何更改。',
    report: '查看报告',
  },
  file: {
    open: '翻译文件',
    dropHere: '拖放文件即可翻译',
    onlyOne: '每次只能拖放一个文件。',
    running: (name) => `正在翻译 ${name}`,
    opened: (name) => `已打开 ${name}。`,
    restore: '恢复我的文本',
    failed: (name) => `未能翻译 ${name}。`,
    done: (filled, kept) => `已翻译 ${number(filled)} 条。${kept > 0 ? `${number(kept)} 条保持原样。` : ''}`,
    save: (name) => `保存 ${name}`,
    line: (line) => `第 ${line} 行`,
  },
};
