// The interface's language. Only English is in the first script, and another is fetched when it is wanted.
import type { ReactElement, ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components';
import { create } from 'zustand';
import { attempt } from '../state/problem.ts';
import { MessagesContext } from '../ui/messages/context.ts';
import { en, type Messages } from '../ui/messages/en.ts';
import { type InterfaceLanguage, usePreferences } from '../ui/preferences.ts';

interface Catalogue {
  /** In the language itself. */
  readonly name: string;
  readonly locale: string;
  readonly load: () => Promise<Messages>;
}

export const CATALOGUES: Readonly<Record<InterfaceLanguage, Catalogue>> = {
  en: { name: 'English', locale: 'en', load: async () => en },
  ja: { name: '日本語', locale: 'ja', load: async () => (await import('../ui/messages/ja.ts')).ja },
  zh: { name: '简体中文', locale: 'zh-CN', load: async () => (await import('../ui/messages/zh.ts')).zh },
};

const useShown = create(() => ({ locale: 'en', messages: en }));

function wanted(): Catalogue {
  const codes = [usePreferences.getState().language, ...navigator.languages.map((tag) => tag.split('-')[0])];
  return CATALOGUES[codes.find((code): code is InterfaceLanguage => code in CATALOGUES) ?? 'en'];
}

async function show(): Promise<void> {
  const catalogue = wanted();
  const messages = await catalogue.load();
  if (catalogue !== wanted()) return;
  document.documentElement.lang = catalogue.locale;
  useShown.setState({ locale: catalogue.locale, messages });
}

/** Resolves once the first catalogue is in, or has failed and left English. */
export async function followLanguage(): Promise<void> {
  usePreferences.subscribe(() => attempt(show()));
  addEventListener('languagechange', () => attempt(show()));
  const first = show();
  attempt(first);
  await Promise.allSettled([first]);
}

export function Localised({ children }: { readonly children: ReactNode }): ReactElement {
  const { locale, messages } = useShown();
  return (
    <I18nProvider locale={locale}>
      <MessagesContext value={messages}>{children}</MessagesContext>
    </I18nProvider>
  );
}
