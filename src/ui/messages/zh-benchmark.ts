import type { Messages } from './en.ts';

export const benchmark: Messages['benchmark'] = {
  link: '测速并检查此设备',
  lead: '所选设备的训练和翻译速度，以及计算是否正确。',
  idleTitle: '测量此设备',
  idleBody:
    '将对一个小型随机模型训练几步，把损失与已知值比较，再用内置模型翻译。不保存也不发送任何内容。换一个设备再测一次即可比较。',
  start: '开始测量',
  running: '正在测量',
  check: '运算',
  right: '正确',
  wrong: '错误',
  offBy: (error) => `损失误差 ${error.toExponential(0)}`,
  wrongAdvice: '此设备的计算结果有误。请在训练前改选其他设备。',
  training: '训练',
  tokensASecond: '目标词元/秒',
  sentence: '一个短句',
  milliseconds: '毫秒',
  batch: '一次 32 句',
  sentencesASecond: '句/秒',
  copy: '复制结果',
  copied: '已复制',
};
