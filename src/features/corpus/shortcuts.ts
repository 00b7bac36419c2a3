// The screen's keys, as one table that both the handler and the shortcut sheet read.
import { useEffect, useEffectEvent } from 'react';

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

/** `Mod` is Command on Apple's systems and Ctrl elsewhere. The first of each list is the one that is shown. */
export const SHORTCUTS = {
  mark: ['Enter'],
  accept: ['Mod+Enter'],
  reject: ['Escape'],
  everywhere: ['Mod+Shift+Enter'],
  next: ['Alt+ArrowDown'],
  previous: ['Alt+ArrowUp'],
  undo: ['Mod+Z'],
  redo: ['Mod+Shift+Z', 'Mod+Y'],
  // Some layouts need Shift for a slash.
  help: ['Mod+/', 'Mod+Shift+/'],
} as const;

export type Command = keyof typeof SHORTCUTS;

/** A handler that returns false leaves the key to the focused control. */
type Handlers = Partial<Record<Command, (target: Element) => boolean | void>>;

const KEY_NAMES: Readonly<Record<string, string>> = {
  Mod: IS_APPLE ? '⌘' : 'Ctrl',
  Alt: IS_APPLE ? '⌥' : 'Alt',
  ArrowDown: '↓',
  ArrowUp: '↑',
  Escape: 'Esc',
};

export function keysOf(command: Command): string {
  return SHORTCUTS[command][0].replaceAll(/\w+/g, (key) => KEY_NAMES[key] ?? key);
}

/** Safari ends a composition before the key that ends it, and tells so only by this code. */
const COMPOSING_KEY_CODE = 229;

function chordOf({ key, code, metaKey, ctrlKey, altKey, shiftKey }: KeyboardEvent): string {
  // On a Cyrillic or Greek layout, a shortcut goes by the key's place.
  const name = key.length > 1 ? key : /[ -~]/.test(key) ? key.toUpperCase() : code.replace('Key', '');
  return [(IS_APPLE ? metaKey : ctrlKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

/** Whether an event is another control's business: a text field's, a menu's or a dialog's. */
export function isOutsideScreen(target: Element): boolean {
  const other = 'textarea, select, input:not([type=radio], [type=checkbox]), [role=menu], [role$=dialog]';
  return !target.closest('.span-editor') && target.closest(other) !== null;
}

/** Listens before Monaco does, so that its own undo, which knows neither marks nor rows, never runs. */
export function useShortcuts(handlers: Handlers): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    const composing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE || target.closest('[data-composing]');
    if (composing || event.defaultPrevented || isOutsideScreen(target)) return;
    const chord = chordOf(event);
    const command = (Object.keys(handlers) as Command[]).find((name) => SHORTCUTS[name].some((keys) => keys === chord));
    if (!command || handlers[command]!(target) === false) return;
    event.preventDefault();
    event.stopPropagation();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    document.addEventListener('keydown', listener, true);
    return () => document.removeEventListener('keydown', listener, true);
  }, []);
}
