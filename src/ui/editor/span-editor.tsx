// One text and its marks in Monaco. Everything that leaves this file counts code points. Import it lazily.
import { type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import type { Language, Span } from '../../core/rows/row.ts';
import { createEditor, type Editor } from './monaco.ts';
import { editorText, rangeOfSpan, spanOfRange } from './positions.ts';
import './span-editor.css';
import { applyEdit, endOfChange, type TextEdit } from './text-edit.ts';

interface SpanEditorProps {
  readonly label: string;
  readonly language: Language;
  /** Whose text this is. Monaco is slow to start, so one editor serves row after row. */
  readonly subject: string;
  readonly text: string;
  readonly spans: readonly Span[];
  readonly proposed?: Span;
  /** Each new object brings the focus here and drops the selection, which would hide a mark made from it. */
  readonly focusRequest?: object;
  /** The edits apply one after another. */
  readonly onEdit: (edits: readonly TextEdit[]) => void;
  /** The span is empty for a caret. */
  readonly onSelect: (span: Span) => void;
}

/** While an input method is composing, the element has `data-composing`, by which shortcuts know to keep away. */
export function SpanEditor(props: SpanEditorProps): ReactElement {
  const { label, language, subject, text, spans, proposed, focusRequest } = props;
  const host = useRef<HTMLDivElement>(null);
  const mounted = useRef<{ editor: Editor; marks: ReturnType<Editor['createDecorationsCollection']> }>(null);
  // Monaco can report several changes before React renders the first, so the text is followed here too.
  const live = useRef({ subject, text });
  const latest = useEffectEvent(() => props);

  useEffect(() => {
    const element = host.current!;
    const editor = createEditor(element, live.current.text, language, label);
    mounted.current = { editor, marks: editor.createDecorationsCollection() };
    editor.onDidChangeModelContent(({ changes, isFlush }) => {
      if (isFlush) return;
      // Monaco lists changes from the end of the text, so that each one's range holds after those before it.
      const edits = changes.map(({ range, text }) => ({ span: spanOfRange(live.current.text, range), text }));
      live.current.text = edits.reduce(applyEdit, live.current.text);
      latest().onEdit(edits);
    });
    const reportSelection = () => {
      if (editor.hasTextFocus()) latest().onSelect(spanOfRange(live.current.text, editor.getSelection()!));
    };
    editor.onDidChangeCursorSelection(reportSelection);
    editor.onDidFocusEditorText(reportSelection);
    editor.onDidCompositionStart(() => element.toggleAttribute('data-composing', true));
    editor.onDidCompositionEnd(() => element.toggleAttribute('data-composing', false));
    return () => editor.dispose();
  }, [label, language]);

  useEffect(() => {
    const { editor, marks } = mounted.current!;
    const before = live.current;
    live.current = { subject, text };
    if (before.subject !== subject) {
      editor.setValue(text);
    } else if (editorText(editor.getValue()) !== editorText(text)) {
      // An undo or another tab changed it.
      const caret = endOfChange(before.text, text);
      editor.setValue(text);
      editor.setSelection(rangeOfSpan(text, [caret, caret]));
    }
    const decorate = (className: string) => (span: Span) => ({
      range: rangeOfSpan(text, span),
      options: { className },
    });
    marks.set([...spans.map(decorate('editor-mark')), ...(proposed ? [decorate('editor-proposal')(proposed)] : [])]);
  }, [subject, text, spans, proposed]);

  useEffect(() => {
    if (!focusRequest) return;
    const { editor } = mounted.current!;
    editor.focus();
    editor.setPosition(editor.getSelection()!.getEndPosition());
  }, [focusRequest]);

  return <div ref={host} className="span-editor" lang={language} />;
}
