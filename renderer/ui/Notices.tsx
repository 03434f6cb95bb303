import { CircleCheck, TriangleAlert, X } from 'lucide-react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { imagePaths } from '../../shared/scene/images';
import { Button, releaseFocus } from './Button';
import { useEditorState, useSession, useSessionState } from './context';
import { relinkImage, reloadImages } from './files/images';
import { ShiftOffer } from './link/ShiftOffer';
import { settledScene, type Notice } from './session';
import { count } from './wording';

const NOTICE_MILLISECONDS = 10_000;

function Banner({
  tone,
  text,
  onDismiss,
  children,
}: Notice & { onDismiss: () => void; children?: ReactNode }): ReactElement {
  return (
    <div className={`notice ${tone}`} role="status">
      {tone === 'success' ? <CircleCheck size={15} /> : <TriangleAlert size={15} />}
      <p>{text}</p>
      {children}
      <Button label="Dismiss" icon={X} look="small" onClick={onDismiss} />
    </div>
  );
}

function MissingImages({ errors }: { errors: ReadonlyMap<string, string> }): ReactElement | null {
  const session = useSession();
  const missing = imagePaths(useEditorState(settledScene)).filter((path) => errors.has(path));
  const [dismissed, setDismissed] = useState<typeof errors>();
  const [first] = missing;
  if (first === undefined || dismissed === errors) return null;
  const subject =
    missing.length === 1 ? `“${first}” is` : `“${first}” and ${count(missing.length - 1, 'other image')} are`;
  return (
    <Banner tone="warning" text={`${subject} not loading. ${errors.get(first)}`} onDismiss={() => setDismissed(errors)}>
      <button
        className="button"
        onClick={(event) => {
          releaseFocus(event);
          reloadImages(session);
        }}
      >
        Try again
      </button>
      <button className="button" onClick={() => void relinkImage(session, first)}>
        Relink
      </button>
    </Banner>
  );
}

export function Notices(): ReactElement {
  const { store, editor } = useSession();
  const notice = useSessionState((state) => state.notice);
  const imageErrors = useSessionState((state) => state.imageErrors);
  const refusal = useEditorState((state) => state.refusal);

  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(() => store.setState({ notice: null }), NOTICE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [store, notice]);

  return (
    <div className="notices">
      {notice && <Banner {...notice} onDismiss={() => store.setState({ notice: null })} />}
      {refusal && (
        <Banner tone="warning" text={refusal.message} onDismiss={() => editor.store.setState({ refusal: null })} />
      )}
      <ShiftOffer />
      {imageErrors.size > 0 && <MissingImages errors={imageErrors} />}
    </div>
  );
}
