import { type ReactElement, useState } from 'react';
import { useMessages } from '../../ui/messages/context.ts';
import { Sheet } from '../../ui/sheet.tsx';
import { type Command, keysOf, SHORTCUTS, useShortcuts } from './shortcuts.ts';

/** A button, and the sheet that it opens. */
export function ShortcutSheet(): ReactElement {
  const m = useMessages();
  const [open, setOpen] = useState(false);
  useShortcuts({ help: () => setOpen(true) });
  const close = () => setOpen(false);
  const commands = (Object.keys(SHORTCUTS) as Command[]).map((command) => [
    keysOf(command),
    m.corpus.commands[command],
  ]);
  return (
    <>
      <button className="button quiet" title={keysOf('help')} onClick={() => setOpen(true)}>
        {m.corpus.shortcuts}
      </button>
      {open && (
        <Sheet
          title={m.corpus.shortcuts}
          className="shortcut-sheet"
          onClose={close}
          footer={
            <button className="button push" onClick={close}>
              {m.corpus.close}
            </button>
          }
        >
          <dl>
            {[...commands, ...m.corpus.otherKeys].map(([keys, action]) => (
              <div key={action}>
                <dt>
                  <kbd>{keys}</kbd>
                </dt>
                <dd>{action}</dd>
              </div>
            ))}
          </dl>
        </Sheet>
      )}
    </>
  );
}
