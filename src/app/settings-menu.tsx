import { type ReactElement, use } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import { startGuide } from '../state/guide.ts';
import { attempt } from '../state/problem.ts';
import { Segmented } from '../ui/choices.tsx';
import { SelectField } from '../ui/fields.tsx';
import { GuideCards } from '../ui/guide-cards.tsx';
import { Icon } from '../ui/icon.tsx';
import { useMessages } from '../ui/messages/context.ts';
import { Dropdown } from '../ui/overlays.tsx';
import { type InterfaceLanguage, usePreferences } from '../ui/preferences.ts';
import { CATALOGUES } from './language.tsx';

const LANGUAGES = Object.entries(CATALOGUES).map(([code, { name }]) => ({ value: code as InterfaceLanguage, name }));

function Guides(): ReactElement {
  const m = useMessages();
  const panel = use(OverlayTriggerStateContext);
  return (
    <>
      <h2>{m.guide.offer}</h2>
      <GuideCards
        onStart={(name) => {
          panel?.close();
          attempt(startGuide(name));
        }}
      />
    </>
  );
}

export function SettingsMenu(): ReactElement {
  const words = useMessages().shell.settings;
  const { language, theme } = usePreferences();
  return (
    <Dropdown
      iconOnly
      label={
        <>
          <Icon name="sliders" />
          <span className="visually-hidden">{words.label}</span>
        </>
      }
    >
      <div className="setting">
        <SelectField
          label={words.language}
          options={[{ value: 'browser' as const, name: words.browserLanguage }, ...LANGUAGES]}
          value={language}
          onChange={(chosen) => usePreferences.setState({ language: chosen })}
        />
      </div>
      <div className="setting">
        <span>{words.theme}</span>
        <Segmented
          label={words.theme}
          options={words.themes}
          value={theme}
          onChange={(chosen) => usePreferences.setState({ theme: chosen })}
        />
      </div>
      <Guides />
    </Dropdown>
  );
}
