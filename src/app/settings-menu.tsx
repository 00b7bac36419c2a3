import type { ReactElement } from 'react';
import { Segmented } from '../ui/choices.tsx';
import { Icon } from '../ui/icon.tsx';
import { useMessages } from '../ui/messages/context.ts';
import { Dropdown } from '../ui/overlays.tsx';
import { usePreferences } from '../ui/preferences.ts';

export function SettingsMenu(): ReactElement {
  const words = useMessages().shell.settings;
  const { theme } = usePreferences();
  return (
    <Dropdown
      label={
        <>
          <Icon name="sliders" />
          <span className="visually-hidden">{words.label}</span>
        </>
      }
    >
      <div className="setting">
        <h2>{words.theme}</h2>
        <Segmented
          label={words.theme}
          options={words.themes}
          value={theme}
          onChange={(chosen) => usePreferences.setState({ theme: chosen })}
        />
      </div>
    </Dropdown>
  );
}
