// The design tokens as colours that a canvas or a file can hold.
import { rgb } from 'd3';
import { useEffect, useState } from 'react';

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

/** Follows the system's theme, and any that the root element is given. */
export function usePalette(): Palette {
  const [palette, setPalette] = useState(() => readPalette('screen'));
  useEffect(() => {
    const update = () => {
      const next = readPalette('screen');
      setPalette((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    const system = matchMedia('(prefers-color-scheme: dark)');
    const observer = new MutationObserver(update);
    system.addEventListener('change', update);
    observer.observe(document.documentElement, { attributes: true });
    return () => {
      system.removeEventListener('change', update);
      observer.disconnect();
    };
  }, []);
  return palette;
}
