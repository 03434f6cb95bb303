import type { ReactElement } from 'react';

/** Fills the place of something that could not start. */
export function Failure({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <div className="failure" role="alert">
      <h2>{title}</h2>
      <p className="dialog-text">{text}</p>
    </div>
  );
}
