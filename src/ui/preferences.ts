// How the interface looks. It is kept apart from her work, so that it holds from the first paint and when storage fails.
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export type Theme = 'system' | 'light' | 'dark';

export type InterfaceLanguage = 'en' | 'ja' | 'zh';

interface Preferences {
  readonly language: InterfaceLanguage | 'browser';
  readonly theme: Theme;
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ language: 'browser', theme: 'system' }), { name: 'yakugo' }),
);

const systemDark = matchMedia('(prefers-color-scheme: dark)');

export function isDark(): boolean {
  const { theme } = usePreferences.getState();
  return theme === 'system' ? systemDark.matches : theme === 'dark';
}

/** For what CSS cannot colour. Returns what stops it. */
export function onThemeChange(listener: () => void): () => void {
  const unsubscribe = usePreferences.subscribe(listener);
  systemDark.addEventListener('change', listener);
  return () => {
    unsubscribe();
    systemDark.removeEventListener('change', listener);
  };
}

function showTheme(): void {
  document.documentElement.dataset['theme'] = usePreferences.getState().theme;
}

showTheme();
usePreferences.subscribe(showTheme);
