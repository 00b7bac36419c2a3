// What reading rows, models and projects says.
import type { Phrase } from './phrases.ts';

export const FILE_PHRASES: readonly Phrase[] = [
  ['{} is empty.', '{1} は空です。', '{1} 是空的。'],
  ['The folder is empty.', 'フォルダーが空です。', '文件夹是空的。'],
  [
    '{} is a folder, or has changed since it was chosen. Choose the file again.',
    '{1} はフォルダーか、選択後に変更されています。もう一度ファイルを選んでください。',
    '{1} 是文件夹，或在选择后已被更改。请重新选择文件。',
  ],
  [
    '{} cannot be read as {}. Save it as UTF-8, or name its encoding.',
    '{1} を {2} として読めません。UTF-8 で保存するか、文字コードを指定してください。',
    '无法按 {2} 读取 {1}。请另存为 UTF-8，或指定其编码。',
  ],
  [
    '{} looks like {} text but cannot be read as that. Save it as UTF-8, or name its encoding.',
    '{1} は {2} のようですが、その文字コードでは読めません。UTF-8 で保存するか、文字コードを指定してください。',
    '{1} 看似 {2} 文本，却无法按该编码读取。请另存为 UTF-8，或指定其编码。',
  ],
  [
    '{} is an old or password-protected Office file. Save it as XLSX without a password.',
    '{1} は旧形式かパスワード付きの Office ファイルです。パスワードなしの XLSX で保存してください。',
    '{1} 是旧格式或有密码保护的 Office 文件。请另存为无密码的 XLSX。',
  ],
  [
    '{} is an office document other than XLSX. Save it as XLSX or text.',
    '{1} は XLSX 以外のオフィス文書です。XLSX かテキストで保存してください。',
    '{1} 是 XLSX 以外的办公文档。请另存为 XLSX 或文本。',
  ],
  [
    '{} is a damaged workbook. Open it in a spreadsheet and save it again.',
    '{1} は破損したブックです。表計算ソフトで開いて保存し直してください。',
    '{1} 是已损坏的工作簿。请用电子表格软件打开并重新保存。',
  ],
  [
    '{} cannot be unpacked: it is damaged, cut short or locked by a password.',
    '{1} を展開できません。破損しているか、途中で切れているか、パスワードが付いています。',
    '无法解压 {1}：文件已损坏、不完整或有密码保护。',
  ],
  [
    '{} holds no translations in a known format. {}',
    '{1} には、対応する形式の対訳がありません。{2}',
    '{1} 中没有已知格式的译文。{2}',
  ],
  ['{} holds no translations.', '{1} には対訳がありません。', '{1} 中没有译文。'],
  [
    'Every row of {} was refused. Line {}: {phrase}',
    '{1} のすべての行がエラーになりました。{2} 行目：{3}',
    '{1} 的所有行都被拒绝。第 {2} 行：{3}',
  ],
  ['{} has no row that can be read. {phrase}', '{1} には読み取れる行がありません。{2}', '{1} 中没有可读取的行。{2}'],
  [
    '{} has no header that names its languages: it begins with "{}". Put a row such as en, ja or English, Japanese above the text.',
    '{1} には言語を示す見出し行がありません（先頭は「{2}」）。en, ja のような行を先頭に加えてください。',
    '{1} 没有标明语言的表头（开头是“{2}”）。请在文本上方加一行，如 en, ja。',
  ],
  [
    '{} has no header that names its languages. Add one, or name the file .txt.',
    '{1} には言語を示す見出し行がありません。見出し行を加えるか、拡張子を .txt にしてください。',
    '{1} 没有标明语言的表头。请添加表头，或把扩展名改为 .txt。',
  ],
  ['{} does not say which language {list} is in.', '{1} の {2} の言語がわかりません。', '{1} 未说明 {2} 是哪种语言。'],
  ['{} does not say which language {list} are in.', '{1} の {2} の言語がわかりません。', '{1} 未说明 {2} 是哪种语言。'],
  [
    '{}: the columns {list} both mean {}. Rename or remove one.',
    '{1}：列 {2} はどちらも {3} を意味します。一方の名前を変えるか削除してください。',
    '{1}：列 {2} 都表示 {3}。请重命名或删除其中一列。',
  ],
  ['{}, line {}: {phrase}', '{1} の {2} 行目：{3}', '{1} 第 {2} 行：{3}'],
  [
    'a cell opens with a quote that does not close at its end. Put the whole cell in quotes, and double the quotes inside it.',
    '引用符で始まるセルが閉じられていません。セル全体を引用符で囲み、中の引用符は 2 つ重ねてください。',
    '有单元格以引号开头却未在末尾闭合。请用引号括起整个单元格，并把其中的引号写成两个。',
  ],
  ['it is not well-formed XML ({}).', 'XML の形式が正しくありません（{1}）。', '不是格式良好的 XML（{1}）。'],
  [
    'its brackets do not match. Is the file cut short?',
    '括弧が対応していません。ファイルが途中で切れていませんか。',
    '括号不匹配。文件是否不完整？',
  ],
  ['It is not translated.', '未翻訳です。', '尚未翻译。'],
  ['It is not valid JSON: {}.', 'JSON として正しくありません：{1}。', '不是有效的 JSON：{1}。'],
  ['It is not a JSON object.', 'JSON オブジェクトではありません。', '不是 JSON 对象。'],
  [
    'It has {} cells and the header has {}. Quote a cell that holds the separator.',
    'セルが {1} 個ありますが、見出し行は {2} 個です。区切り文字を含むセルは引用符で囲んでください。',
    '此行有 {1} 个单元格，而表头有 {2} 个。含分隔符的单元格请加引号。',
  ],
  ['It has two texts in {}.', '{1} のテキストが 2 つあります。', '有两段 {1} 文本。'],
  ['Its "{}" is not text.', '「{1}」がテキストではありません。', '其中的“{1}”不是文本。'],
  [
    'No term is marked, so there is no glossary to export.',
    'マークした用語がないため、用語集をエクスポートできません。',
    '没有已标注的术语，因此没有可导出的术语表。',
  ],
  [
    '{} holds several files or sheets. Translate one at a time.',
    '{1} には複数のファイルやシートがあります。1 つずつ翻訳してください。',
    '{1} 含有多个文件或工作表。请逐个翻译。',
  ],
  ['{} is an archive. Unpack it first.', '{1} はアーカイブです。先に展開してください。', '{1} 是压缩包。请先解压。'],
  [
    '{} is a glossary. Import it into the corpus to teach its terms.',
    '{1} は用語集です。用語を学習させるには、コーパスにインポートしてください。',
    '{1} 是术语表。要学习其中的术语，请将它导入语料库。',
  ],
  [
    '{} is to be translated into {}, and the model writes {}.',
    '{1} の翻訳先は {2} ですが、モデルの出力は {3} です。',
    '{1} 应译为 {2}，而模型输出的是 {3}。',
  ],
  [
    '{} has no text in {list}, only in {}.',
    '{1} には {2} のテキストがなく、{3} だけです。',
    '{1} 中没有 {2} 文本，只有 {3}。',
  ],
  [
    'Every entry of {} has its {} text already, and none is ever replaced.',
    '{1} のすべての項目に {2} の訳がすでにあります。既存の訳は置き換えません。',
    '{1} 的每一条都已有 {2} 译文，现有译文不会被替换。',
  ],
  [
    '"{}" is not a model\'s name. One looks like Helsinki-NLP/opus-mt-de-en.',
    '「{1}」はモデル名ではありません。Helsinki-NLP/opus-mt-de-en のような形式で入力してください。',
    '“{1}”不是模型名称。名称形如 Helsinki-NLP/opus-mt-de-en。',
  ],
  [
    'The hub\'s address must start with https:// or http://, and "{}" does not.',
    'ハブのアドレスは https:// か http:// で始めてください。「{1}」は該当しません。',
    '模型库地址必须以 https:// 或 http:// 开头，而“{1}”不是。',
  ],
  [
    '{} was not found ({}). Check the name; a private model cannot be downloaded.',
    '{1} が見つかりません（{2}）。名前を確認してください。非公開のモデルはダウンロードできません。',
    '未找到 {1}（{2}）。请检查名称；私有模型无法下载。',
  ],
  [
    '{} cannot be downloaded: {} answered {}.',
    '{1} をダウンロードできません：{2} の応答は {3} でした。',
    '无法下载 {1}：{2} 返回 {3}。',
  ],
  [
    '{} is open only to those who sign in. Download the model yourself and import its folder.',
    '{1} の取得にはサインインが必要です。ご自身でダウンロードし、フォルダーをインポートしてください。',
    '{1} 需要登录才能获取。请自行下载模型并导入其文件夹。',
  ],
  [
    '{} arrived damaged: its checksum is not the one that the hub lists. Try again.',
    '{1} が破損しています。チェックサムがハブの値と一致しません。再試行してください。',
    '{1} 已损坏：校验和与模型库所列的不符。请重试。',
  ],
  ['{} is being downloaded in another tab.', '{1} は別のタブでダウンロード中です。', '{1} 正在另一个标签页中下载。'],
  [
    '{} is not a model: it has no config.json.',
    '{1} はモデルではありません。config.json がありません。',
    '{1} 不是模型：缺少 config.json。',
  ],
  [
    '{} holds several models. Choose one of them.',
    '{1} には複数のモデルがあります。1 つを選んでください。',
    '{1} 含有多个模型。请选择其中一个。',
  ],
  ['The model has no {}.', 'モデルに {1} がありません。', '模型缺少 {1}。'],
  [
    'This is a "{}" model. Yakugo opens Marian models.',
    'これは「{1}」モデルです。Yakugo で開けるのは Marian モデルです。',
    '这是“{1}”模型。Yakugo 只能打开 Marian 模型。',
  ],
  [
    '{} is a Git LFS pointer, not the weights. Run "git lfs pull" in its folder.',
    '{1} は重みではなく Git LFS のポインターです。そのフォルダーで「git lfs pull」を実行してください。',
    '{1} 是 Git LFS 指针，而不是权重。请在其文件夹中运行“git lfs pull”。',
  ],
  [
    'The weights file is cut short, or is not a safetensors file.',
    '重みのファイルが途中で切れているか、safetensors 形式ではありません。',
    '权重文件不完整，或不是 safetensors 文件。',
  ],
  [
    '{} cannot be unpacked: it is damaged, cut short or not a zip.',
    '{1} を展開できません。破損しているか、途中で切れているか、zip ではありません。',
    '无法解压 {1}：文件已损坏、不完整或不是 zip。',
  ],
  [
    '{} is not a project file. Import rows on the Corpus screen, and a model on Models.',
    '{1} はプロジェクトファイルではありません。行はコーパス画面で、モデルはモデル画面でインポートしてください。',
    '{1} 不是项目文件。行请在“语料库”页面导入，模型请在“模型”页面导入。',
  ],
  [
    '{} was written by a newer version of Yakugo. Update to open it. Nothing was imported.',
    '{1} は新しいバージョンの Yakugo で作成されています。更新してから開いてください。何もインポートしていません。',
    '{1} 由更新版本的 Yakugo 写入。请更新后再打开。未导入任何内容。',
  ],
  [
    'A project file holds 2 GB at most. Leave out some model versions, and export those on the Models screen.',
    'プロジェクトファイルの上限は 2 GB です。一部のバージョンを除外し、それらはモデル画面でエクスポートしてください。',
    '项目文件最大 2 GB。请排除部分模型版本，并在“模型”页面单独导出它们。',
  ],
];
