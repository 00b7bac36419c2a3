// The design tokens as colours that a canvas or a file can hold.
import { rgb } from 'd3';
import { useEffect, useState } from 'react';
import { onThemeChange } from '../../../ui/preferences.ts';

const TOKENS = {
  surface: 'surface',
  text: 'text',
  muted: 'muted',
  line: 'line-strong',
  accent: 'accent',
  active: 'mark',
  blue: 'plot-blue',
  orange: 'plot-orange',
  cursor: 'heatmap-cursor',
  halo: 'heatmap-halo',
  marked: 'heatmap-mark',
};

export type Palette = Readonly<Record<keyof typeof TOKENS, string>>;

export function readPalette(medium: 'screen' | 'paper'): Palette {
  // Only an element's computed colour is sure to be plain RGB, however a token is written.
  const probe = document.body.appendChild(document.createElement('span'));
  const colours = Object.entries(TOKENS).map(([name, token]) => {
    probe.style.color = medium === 'paper' ? `var(--paper-${token}, var(--${token}))` : `var(--${token})`;
    return [name, rgb(getComputedStyle(probe).color).formatHex()];
  });
  probe.remove();
  return Object.fromEntries(colours) as Palette;
}

export function usePalette(): Palette {
  const [palette, setPalette] = useState(() => readPalette('screen'));
  useEffect(() => onThemeChange(() => setPalette(readPalette('screen'))), []);
  return palette;
}
