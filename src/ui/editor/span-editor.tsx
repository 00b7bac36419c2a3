// One text and its marks in Monaco. Everything that leaves this file counts code points. Import it lazily.
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import type { Language, Span } from '../../core/rows/row.ts';
import { createEditor, type Editor } from './monaco.ts';
import { editorText, rangeOfSpan, spanOfRange } from './positions.ts';
import './span-editor.css';
import { applyEdit, type TextEdit } from './text-edit.ts';

interface SpanEditorProps {
  readonly label: string;
  readonly language: Language;
  readonly text: string;
  readonly spans: readonly Span[];
  readonly focusAtFirst: boolean;
  /** The edits apply one after another. */
  readonly onEdit: (edits: readonly TextEdit[]) => void;
  readonly onSelect: (span: Span | undefined) => void;
  /** Enter was pressed on a selection. */
  readonly onMark: (span: Span) => void;
}

export function SpanEditor(props: SpanEditorProps): ReactElement {
  const { label, language, text, spans } = props;
  const host = useRef<HTMLDivElement>(null);
  const mounted = useRef<{ editor: Editor; marks: ReturnType<Editor['createDecorationsCollection']> }>(null);
  // Monaco can report several changes before React renders the first, so the text is followed here too.
  const liveText = useRef(text);
  const latest = useEffectEvent(() => props);

  useEffect(() => {
    const editor = createEditor(host.current!, liveText.current, language, label);
    mounted.current = { editor, marks: editor.createDecorationsCollection() };
    const selectedSpan = () => {
      const selection = editor.getSelection();
      return selection && !selection.isEmpty() ? spanOfRange(liveText.current, selection) : undefined;
    };
    editor.onDidChangeModelContent(({ changes, isFlush }) => {
      if (isFlush) return;
      // Monaco lists changes from the end of the text, so that each one's range holds after those before it.
      const edits = changes.map((change) => ({ span: spanOfRange(liveText.current, change.range), text: change.text }));
      liveText.current = edits.reduce(applyEdit, liveText.current);
      latest().onEdit(edits);
    });
    editor.onDidChangeCursorSelection(() => latest().onSelect(selectedSpan()));
    editor.onKeyDown((event) => {
      const span = selectedSpan();
      if (!span || event.browserEvent.key !== 'Enter' || event.browserEvent.isComposing || editor.inComposition) return;
      event.preventDefault();
      event.stopPropagation();
      latest().onMark(span);
    });
    if (latest().focusAtFirst) editor.focus();
    return () => editor.dispose();
  }, [label, language]);

  useEffect(() => {
    const { editor, marks } = mounted.current!;
    liveText.current = text;
    if (editorText(editor.getValue()) !== editorText(text)) editor.setValue(text);
    const before = marks.length;
    marks.set(spans.map((span) => ({ range: rangeOfSpan(text, span), options: { className: 'editor-mark' } })));
    // A selection would hide the mark that was just made from it.
    const end = editor.getSelection()?.getEndPosition();
    if (end && spans.length > before) editor.setPosition(end);
  }, [text, spans]);

  return <div ref={host} className="span-editor" lang={language} />;
}
