import { type ButtonHTMLAttributes, type ReactElement, useState } from 'react';
import { Prompt } from './overlays.tsx';

export interface Question {
  readonly title: string;
  readonly body: string;
  readonly confirm: string;
}

interface ConfirmButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> {
  readonly question: Question;
  readonly onConfirm: () => void;
}

/** A button for what cannot be undone: it asks first. */
export function ConfirmButton({ question, onConfirm, ...button }: ConfirmButtonProps): ReactElement {
  const [asking, setAsking] = useState(false);
  const { title, body, confirm } = question;
  return (
    <>
      <button {...button} type="button" onClick={() => setAsking(true)} />
      {asking && (
        <Prompt destructive title={title} confirm={confirm} onConfirm={onConfirm} onClose={() => setAsking(false)}>
          <p>{body}</p>
        </Prompt>
      )}
    </>
  );
}
