import type { Messages } from './en.ts';
import { number } from './zh-format.ts';

export const storage: Messages['storage'] = {
  open: '项目与存储',
  close: '关闭',
  mayBeCleared: '可能被浏览器清除',
  project: {
    title: '项目文件',
    lead: '一个文件即可保存语料库与标注、已学术语、报告、测试文件和设置。导入只会添加内容，不会替换现有数据。',
    export: '导出项目',
    import: '导入项目',
    exporting: '正在写入项目文件…',
    importing: '正在读取项目文件…',
    exported: (name, size) => `已导出 ${name}（${size}）。`,
    imported({ corpora, rows, versions, records, settings }) {
      const parts = [
        corpora && `${number(corpora)} 个语料库（${number(rows)} 行）`,
        versions && `${number(versions)} 个模型版本`,
        records && `${number(records)} 个报告或测试文件`,
        settings && `${number(settings)} 项设置`,
      ].filter(Boolean);
      return parts.length > 0 ? `已添加 ${parts.join('、')}。` : '此文件中没有新内容。';
    },
    keptOwn: (items) => `有 ${number(items)} 处您已有其他测试文件、结果或设置，均保留您原有的。`,
    termsCorpus: '已学术语',
    termsAdded: (terms) => `${number(terms)} 个已学术语没有附带模型。请用语料库“已学术语”重新学习。`,
  },
  versions: {
    title: '要包含的模型版本',
    hint: '未包含的版本，其术语仍会导出，可供重新学习。',
  },
  disk: {
    title: '此浏览器中的存储',
    used: (usage, quota) => `已用 ${usage}，共 ${quota}`,
    persistent: '浏览器已同意保留您的数据，直到您清除本站数据。',
    refused: '浏览器未同意保留您的数据，磁盘空间不足时可能将其清除。请导出项目以留备份。',
    askAgain: '再次请求',
    temporary: (size) => `临时文件：${size}`,
    temporaryHint: '未完成的下载，以及为学习准备的数据。两者都可以重新生成。',
    clear: '清除',
    clearQuestion: { title: '清除临时文件？', body: '未完成的下载将从头开始，下一次学习会更耗时。', confirm: '清除' },
    elsewhere: '要释放更多空间，请删除模型版本、语料库或已暂停的训练。',
  },
  remedies: { cpu: '改用 CPU', room: '导出或释放空间' },
  cutOff: (name) => `“${name}”的学习因标签页关闭而中止。模型未被更改。`,
  teachAgain: '重新学习',
  undoClear: '撤销清空',
  slower: {
    noRelaxedSimd: '此浏览器不支持 Relaxed SIMD，CPU 运行会较慢。',
    noSharedMemory: '此浏览器不提供共享内存，因此 CPU 只用一个线程。',
  },
  questions: {
    discardVersion: { title: '放弃新版本？', body: '将删除该版本及其报告。语料库和标注会保留。', confirm: '放弃版本' },
    discardDownload: (name) => ({
      title: `放弃 ${name} 的下载？`,
      body: '已下载的部分将被删除。',
      confirm: '放弃下载',
    }),
    clearText: { title: '清空两篇文章？', body: '已加入语料库的句对会保留。', confirm: '清空' },
    removeFile: (name) => ({
      title: `移除 ${name}？`,
      body: '将删除浏览器中的副本。电脑上的文件会保留。',
      confirm: '移除文件',
    }),
  },
};
