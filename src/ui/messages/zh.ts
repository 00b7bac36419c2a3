// The interface in Simplified Chinese, written by a language model.
import { attention } from './zh-attention.ts';
import { benchmark } from './zh-benchmark.ts';
import { corpus } from './zh-corpus.ts';
import { discovery } from './zh-discovery.ts';
import { guide } from './zh-guide.ts';
import { models } from './zh-models.ts';
import { storage } from './zh-storage.ts';
import { teach } from './zh-teach.ts';
import { train } from './zh-train.ts';
import { translate } from './zh-translate.ts';
import { phrasesIn } from './phrases.ts';
import { en, type Messages } from './en.ts';
import { duration, languageName, languageNames, number } from './zh-format.ts';

export const zh: Messages = {
  language: languageName,
  languages: languageNames,
  number,
  phrase: phrasesIn('zh'),
  common: {
    cancel: '取消',
    dismiss: '关闭',
    retry: '重试',
    reload: '重新加载',
    loading: '正在加载…',
    openingModel: '正在打开模型…',
    unexpected: (message) => `出现问题：${message}`,
    typeIn: (language) => `输入或粘贴${languageName(language)}`,
    examples: '也可以从例句开始',
    context: '后续词元数（n）',
    timeLeft: (seconds) => `剩余 ${duration(seconds)}`,
  },
  shell: {
    product: en.shell.product,
    title: en.shell.title,
    navigation: '页面',
    screens: {
      translate: '翻译',
      corpus: '语料库',
      teach: '术语学习',
      train: '训练',
      attention: '注意力',
      models: '模型',
      benchmark: '基准测试',
    },
    teaching: '正在学习',
    taught: '学习完成',
    teachingFailed: '学习失败',
    builtIn: '内置模型很小，只能处理日常句子。',
    credit: '以 Tatoeba 和 JEC 训练；CC BY-SA 4.0。',
    card: '模型卡片',
    save: { saved: '已保存在此浏览器中', saving: '正在保存…', failed: '未保存' },
    saveFailed: '最近的更改尚未保存。请导出项目以免丢失。',
    jobs: {
      file: '正在翻译',
      import: '正在添加模型',
      articles: '正在对齐',
      suggestions: '正在查找术语',
      benchmark: '正在测量',
    },
    skip: '跳到主要内容',
    offline: {
      ready: '可离线使用',
      updateReady: '新版本已就绪。',
      update: '立即更新',
      heldBy: { job: '正在运行的任务结束后才能更新。', tabs: '请先关闭 Yakugo 的其他标签页。' },
    },
    settings: {
      label: '设置',
      language: '界面语言',
      browserLanguage: '跟随浏览器',
      theme: '主题',
      themes: { system: '跟随系统', light: '浅色', dark: '深色' },
    },
    cannotStart: 'Yakugo 无法打开您的数据',
  },
  device: {
    label: '设备',
    legend: '运行模型的设备',
    names: { auto: '自动', webgpu: 'WebGPU', cpu: 'CPU' },
    measuring: '正在测速…',
    failed: (device) => `${device} 不可用`,
    autoHint: '两者都测速，选用较快的一个',
    notMeasured: '未测速',
    speed: en.device.speed,
    threads: (threads) => `${number(threads)} 个线程`,
    locked: '任务运行期间不能更换设备。',
    notIsolated: '此主机未发送隔离响应头，因此 CPU 只用一个线程。显示“可离线使用”后重新加载，即可使用全部核心。',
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
