import type { PathRequest } from '../../../shared/host/paths';
import { messageOf } from '../../../shared/scene/error';
import type { Choice, Dialog, Question, Session } from '../session';

export const CANCEL: Choice = { label: 'Cancel' };

export function show<Answer>(
  { store }: Session,
  dialog: (answer: (value?: Answer) => void) => Dialog,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    store.setState({
      dialog: dialog((value) => {
        store.setState({ dialog: null });
        resolve(value);
      }),
    });
  });
}

export function ask(session: Session, question: Question): Promise<Choice | undefined> {
  return show(session, (answer) => ({ kind: 'question', question, answer }));
}

export function choosePath(session: Session, request: PathRequest): Promise<string | undefined> {
  return session.host.choosePath(request, () => show(session, (answer) => ({ kind: 'picker', request, answer })));
}

export async function showFailure(session: Session, title: string, error: unknown): Promise<void> {
  await ask(session, { title, text: messageOf(error), choices: [{ label: 'Close', look: 'primary' }] });
}

/** Runs one file operation, unless another is under way. A failure is shown under `title`. */
export async function attempt(session: Session, title: string, work: () => Promise<void>): Promise<void> {
  const { store } = session;
  if (store.getState().working) return;
  store.setState({ working: true });
  try {
    await work();
  } catch (error) {
    await showFailure(session, title, error);
  } finally {
    store.setState({ working: false });
  }
}
