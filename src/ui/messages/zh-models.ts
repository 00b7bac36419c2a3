import type { HistoryEntry } from '../../core/model/profile.ts';
import { LISTED_LANGUAGES } from './en-models.ts';
import { teach } from './zh-teach.ts';
import { en, type Messages } from './en.ts';
import { date, languageNames, number } from './zh-format.ts';

const { size, licence } = en.models;

function side(codes: readonly string[]): string {
  return codes.length > LISTED_LANGUAGES ? `${number(codes.length)} 种语言` : languageNames(codes);
}

const SCORES = new Map<string, (value: number) => string>([
  ['termsLearned', (value) => `学会 ${number(value)} 个术语`],
  ['falseInsertions', (value) => `误插入 ${number(value, 2)}%`],
  ['changed', (value) => `其他句子变化 ${number(value, 2)}%`],
]);

function run({ job, settings }: HistoryEntry): string {
  const method = Object.entries(teach.methods).find(([name]) => name === settings['method']);
  if (job === 'teach') return `术语学习（${method?.[1].name ?? String(settings['method'])}）`;
  if (job === 'train') return `训练（${String(settings['mix'])}）`;
  if (job === 'adapt') return settings['added'] ? '已添加语言' : '领域适配';
  return job === 'forget' ? '已移除术语' : job === 'extend' ? '已添加字符' : job;
}

export const models: Messages['models'] = {
  label: '模型',
  into: '译为',
  current: '当前模型',
  builtIn: '内置',
  builtInHint: '小型，适合日常句子',
  unnamed: '已学习的版本',
  origin: (parent, time) => `源自 ${parent} · ${date(time)}`,
  none: '每次学习都会在这里新增一个版本，“模型”页面中还有更大的模型。任何版本都不会被覆盖。',
  name: '名称',
  save: '保存',
  rename: (name) => `重命名 ${name}`,
  renameTitle: '重命名此版本',
  delete: (name) => `删除 ${name}`,
  deleteTitle: (name) => `删除“${name}”？`,
  deleteBody: '此操作无法撤销。您的行和标注会保留，由此版本派生的版本也会保留。',
  deleteConfirm: '删除版本',
  size,
  date,
  licence,
  direction: ({ sources, targets }) => `${side(sources)} → ${side(targets)}`,
  credit: (origin, taught) =>
    `${taught ? '源自 ' : ''}${origin.name}。${origin.licence ? `许可证：${licence(origin.licence)}。` : '其文件未注明许可证。'}`,
  lead: '打开预训练模型，管理其版本，并导出到别处使用。',
  library: {
    title: '我的模型',
    total: (bytes) => `在此浏览器中占用 ${size(bytes)}`,
    columns: { model: '模型', scores: '最近一次运行', disk: '磁盘占用', actions: '操作' },
    from: (parent) => `源自 ${parent}。`,
    revision: (commit) => `修订版 ${commit.slice(0, 7)}`,
    run,
    noRun: '未在此学习',
    score: (name, value) => SCORES.get(name)?.(value) ?? en.models.library.score(name, value),
    shared: (bytes) => `另有共享 ${size(bytes)}`,
    shipped: '随页面提供',
    isCurrent: '当前',
    makeCurrent: '设为当前',
  },
  add: {
    title: '添加模型',
    privacy: '下载之前不会访问模型库，您的文本也绝不会被发送。',
    columns: { name: '模型', direction: '翻译方向', size: '大小', licence: '许可证', actions: '操作' },
    download: '下载',
    downloadNamed: (name) => `下载 ${name}`,
    added: '已添加',
    byName: '其他 Marian 模型',
    namePlaceholder: en.models.add.namePlaceholder,
    hubSettings: '使用镜像',
    hub: '模型库地址',
    hubHint: '页面只能访问其主机允许的地址。请把 YAKUGO_MIRRORS 设为此地址后启动 Yakugo。',
    folder: '导入文件夹',
    zip: '导入 zip',
    progress: ({ stage, done = 0, total = 0 }) =>
      ({ downloading: `${size(done)} / ${size(total)}`, checking: '正在校验…', storing: '正在保存…' })[stage],
    opening: '正在打开…',
    cancelling: '正在取消…',
    running: (name) => `正在添加 ${name}`,
    failed: (name) => `未能添加 ${name}。`,
    done: (name) => `${name} 已成为当前模型。`,
    translate: '去翻译',
    unfinished: (name, done, total) => `${name} 的下载停在 ${size(done)} / ${size(total)}。`,
    resume: '继续',
    discard: '放弃',
    languagesTitle: (name) => `${name} 翻译哪些语言？`,
    languagesBody: '无法从其文件中确定。请输入语言代码（如 ja）或语言名称。',
    sources: '源语言',
    targets: '目标语言',
    notALanguage: (text) => `Yakugo 无法将“${text}”识别为语言。`,
    languagesConfirm: '添加模型',
  },
  export: {
    label: '导出',
    items: { model: '模型（zip）', examples: '训练样本…' },
    busy: (name) => `正在导出 ${name}…`,
    examplesTitle: '导出训练样本',
    examplesBody: (name) =>
      `把当前语料库按 ${name} 训练时的形式导出为 JSON Lines，供 Transformers 的 Seq2SeqTrainer 使用。如果各行需要模型没有的字符，将得到一个 zip，内含补上这些字符的模型。`,
    method: '计入损失的词元',
    methods: { masked: '已标注的术语', plain: '全部词元' },
    examplesDone: (examples, leftOut) =>
      `已导出 ${number(examples)} 个样本。` +
      (leftOut > 0 ? `已排除 ${number(leftOut)} 行：未标注、过长或缺少某种语言。` : ''),
  },
  compare: {
    open: '比较',
    title: '比较两个模型',
    close: '关闭比较',
    first: '第一个',
    second: '第二个',
    from: '源语言',
    sentences: '句子（每行一句）',
    source: '原文',
    same: '相同',
    nothingShared: '两者没有共同的翻译方向，无法翻译相同的句子。',
    termsOnlyIn: (name) => `仅 ${name} 有的术语`,
    noTerms: '无',
    sameTerms: '两者的术语没有差别。只有保护法会保存术语列表。',
  },
};
