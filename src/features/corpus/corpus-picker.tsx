import { type ReactElement, useState } from 'react';
import {
  Button,
  Input,
  Menu,
  MenuItem,
  MenuSection,
  MenuTrigger,
  Popover,
  Separator,
  TextField,
} from 'react-aria-components';
import { createCorpus, deleteCorpus, renameCorpus, switchCorpus, useCorpora } from '../../state/corpora.ts';
import { useCorpus } from '../../state/corpus.ts';
import { attempt } from '../../state/problem.ts';
import { Icon } from '../../ui/icon.tsx';
import { useMessages } from '../../ui/messages/context.ts';
import { Prompt } from '../../ui/overlays.tsx';

export function useCorpusName(): string {
  const m = useMessages();
  const corpusId = useCorpus((state) => state.corpusId);
  return useCorpora(({ corpora }) => corpora.find(({ id }) => id === corpusId)?.name) ?? m.corpus.unnamed;
}

interface NamePromptProps {
  readonly title: string;
  readonly confirm: string;
  readonly name: string;
  readonly onName: (name: string) => Promise<void>;
  readonly onClose: () => void;
}

function NamePrompt({ name, onName, ...rest }: NamePromptProps): ReactElement {
  const m = useMessages();
  return (
    <Prompt {...rest} onConfirm={(fields) => attempt(onName((fields.get('name') as string).trim() || name))}>
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- the only field of a dialog that was just asked for */}
      <TextField autoFocus name="name" aria-label={m.corpus.name} defaultValue={name} className="stack">
        <Input className="input" onFocus={({ target }) => target.select()} />
      </TextField>
    </Prompt>
  );
}

export function CorpusPicker(): ReactElement {
  const m = useMessages();
  const corpora = useCorpora((state) => state.corpora);
  const corpusId = useCorpus((state) => state.corpusId);
  const rows = useCorpus((state) => state.entries.length);
  const name = useCorpusName();
  const [asking, setAsking] = useState<keyof typeof m.corpus.manage>();
  const close = () => setAsking(undefined);
  return (
    <>
      <MenuTrigger>
        <Button className="button corpus-picker" aria-label={m.corpus.picker(name)}>
          <span className="truncate">{name}</span>
          <Icon name="chevron" />
        </Button>
        <Popover className="overlay menu corpus-menu" placement="bottom start">
          <Menu>
            <MenuSection aria-label={m.corpus.corpora} selectionMode="single" selectedKeys={[corpusId]}>
              {corpora.map(({ id, name = m.corpus.unnamed }) => (
                <MenuItem
                  key={id}
                  id={id}
                  textValue={name}
                  onAction={() => id !== corpusId && attempt(switchCorpus(id))}
                >
                  <span className="truncate">{name}</span>
                  {id === corpusId && <Icon name="check" />}
                </MenuItem>
              ))}
            </MenuSection>
            <Separator />
            {(['create', 'rename', 'delete'] as const).map((action) => (
              <MenuItem key={action} onAction={() => setAsking(action)}>
                {m.corpus.manage[action]}
              </MenuItem>
            ))}
          </Menu>
        </Popover>
      </MenuTrigger>
      {asking === 'create' && (
        <NamePrompt
          title={m.corpus.createTitle}
          confirm={m.corpus.create}
          name={m.corpus.numbered(corpora.length + 1)}
          onName={createCorpus}
          onClose={close}
        />
      )}
      {asking === 'rename' && (
        <NamePrompt
          title={m.corpus.renameTitle}
          confirm={m.corpus.save}
          name={name}
          onName={(typed) => renameCorpus(corpusId, typed)}
          onClose={close}
        />
      )}
      {asking === 'delete' && (
        <Prompt
          destructive
          title={m.corpus.deleteTitle(name)}
          confirm={m.corpus.deleteConfirm}
          onConfirm={() => attempt(deleteCorpus(corpusId))}
          onClose={close}
        >
          <p>{m.corpus.deleteBody(rows)}</p>
        </Prompt>
      )}
    </>
  );
}
