// Monaco, set up as a plain box for prose: the core editor and none of its features for code.
import { editor } from 'monaco-editor/editor';
// oxlint-disable-next-line import/default -- Vite supplies it
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/wordOperations/register';
import type { Language } from '../../core/rows/row.ts';
import { isDark, onThemeChange } from '../preferences.ts';

export type Editor = editor.IStandaloneCodeEditor;

Object.assign(globalThis, { MonacoEnvironment: { getWorker: () => new EditorWorker() } });

const theme = () => (isDark() ? 'vs-dark' : 'vs');
onThemeChange(() => editor.setTheme(theme()));

/** The editor takes its typeface from `host`, and keeps `host` as tall as its text. */
export function createEditor(host: HTMLElement, value: string, language: Language, ariaLabel: string): Editor {
  const style = getComputedStyle(host);
  const instance = editor.create(host, {
    value,
    ariaLabel,
    theme: theme(),
    fontFamily: style.fontFamily,
    fontSize: parseFloat(style.fontSize),
    lineHeight: 1.65,
    padding: { top: 6, bottom: 6 },
    lineDecorationsWidth: 10,
    automaticLayout: true,
    wordWrap: 'on',
    wrappingStrategy: 'advanced',
    wrappingIndent: 'none',
    disableMonospaceOptimizations: true,
    wordSegmenterLocales: language,
    // Tab leaves the box, as it does any other field.
    tabFocusMode: true,
    // The text must stay exactly as typed.
    autoIndent: 'none',
    autoClosingBrackets: 'never',
    autoClosingQuotes: 'never',
    autoSurround: 'never',
    trimAutoWhitespace: false,
    unusualLineTerminators: 'off',
    unicodeHighlight: { ambiguousCharacters: false, invisibleCharacters: false, nonBasicASCII: false },
    bracketPairColorization: { enabled: false },
    guides: { indentation: false },
    renderWhitespace: 'none',
    renderLineHighlight: 'none',
    lineNumbers: 'off',
    folding: false,
    contextmenu: false,
    minimap: { enabled: false },
    overviewRulerLanes: 0,
    scrollBeyondLastLine: false,
    scrollbar: { vertical: 'hidden', horizontal: 'hidden', handleMouseWheel: false, useShadows: false },
  });
  const fitHeight = () => (host.style.height = `${instance.getContentHeight()}px`);
  instance.onDidContentSizeChange(fitHeight);
  fitHeight();
  return instance;
}
