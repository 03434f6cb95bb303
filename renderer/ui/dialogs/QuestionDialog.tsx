import type { ReactElement } from 'react';
import type { Choice, Question } from '../session';
import { Modal } from './Modal';

interface QuestionDialogProps {
  question: Question;
  answer: (choice?: Choice) => void;
}

export function QuestionDialog({ question: { title, text, choices }, answer }: QuestionDialogProps): ReactElement {
  // Enter must never pick a choice that destroys something.
  const safest = choices.findLast((choice) => choice.look !== 'danger');
  return (
    <Modal title={title} onDismiss={() => answer()}>
      <p className="dialog-text">{text}</p>
      <div className="dialog-actions">
        {choices.map((choice) => (
          <button
            key={choice.label}
            className={`button ${choice.look ?? ''}`}
            autoFocus={choice === safest}
            onClick={() => answer(choice)}
          >
            {choice.label}
          </button>
        ))}
      </div>
    </Modal>
  );
}
