import type { ReactElement, ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay, Popover } from 'react-aria-components';
import { Icon } from './icon.tsx';
import { useMessages } from './messages/context.ts';

/** A button that opens a small panel beneath itself. */
export function Dropdown({
  label,
  iconOnly,
  children,
}: {
  readonly label: ReactNode;
  readonly iconOnly?: boolean;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <DialogTrigger>
      <Button className="button quiet">
        {label}
        {!iconOnly && <Icon name="chevron" />}
      </Button>
      <Popover className="overlay stack padded" placement="bottom end">
        {children}
      </Popover>
    </DialogTrigger>
  );
}

interface PromptProps {
  readonly title: string;
  readonly confirm: string;
  readonly destructive?: boolean;
  readonly onConfirm: (fields: FormData) => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal question, open for as long as it is rendered. */
export function Prompt({ title, confirm, destructive, onConfirm, onClose, children }: PromptProps): ReactElement {
  const m = useMessages();
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="overlay">
        <Dialog role={destructive ? 'alertdialog' : 'dialog'}>
          <form
            className="stack padded"
            onSubmit={(event) => {
              event.preventDefault();
              // React would pass it on to a form that the prompt was opened from.
              event.stopPropagation();
              onConfirm(new FormData(event.currentTarget));
              onClose();
            }}
          >
            <Heading slot="title">{title}</Heading>
            {children}
            <div className="cluster push">
              <button type="button" className="button" onClick={onClose}>
                {m.common.cancel}
              </button>
              <button className={`button ${destructive ? 'danger' : 'primary'}`}>{confirm}</button>
            </div>
          </form>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
