import type { ReactElement, ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import './sheet.css';

interface SheetProps {
  readonly title: string;
  readonly className: string;
  readonly onClose: () => void;
  /** The buttons, which stay in view while the body scrolls. */
  readonly footer: ReactNode;
  readonly children: ReactNode;
}

/** A large modal dialog, open for as long as it is rendered. */
export function Sheet({ title, className, onClose, footer, children }: SheetProps): ReactElement {
  return (
    <ModalOverlay className="backdrop" isOpen onOpenChange={onClose}>
      <Modal className={`overlay sheet ${className}`}>
        <Dialog>
          <Heading slot="title" className="panel-header">
            {title}
          </Heading>
          <div className="stack padded sheet-body">{children}</div>
          <div className="cluster padded sheet-footer">{footer}</div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
