import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { TARGETS } from '../../../shared/formats/export/registry';
import { detachLink } from '../../../shared/formats/link/detach';
import { messageOf } from '../../../shared/scene/error';
import { sameValue } from '../../../shared/scene/identity';
import type { ExportSettings } from '../../../shared/scene/schema';
import { useSession } from '../context';
import { settledScene, type Session } from '../session';
import { count } from '../wording';

/** A level of thousands of lights can have a warning for each. */
const MOST_LISTED = 200;

/** What can be told now, then what only the last export, if it had these settings, could find. */
async function warningsFor({ editor, store }: Session, settings: ExportSettings): Promise<readonly string[]> {
  const exporter = await TARGETS[settings.target].load?.();
  const now = exporter?.check(detachLink(settledScene(editor.getState())), settings) ?? [];
  const { lastExport: last, document } = store.getState();
  const isRepeat = last?.documentId === document.id && sameValue(last.settings, settings);
  const texts = (warnings: readonly { message: string }[]): string[] => warnings.map(({ message }) => message);
  const known = new Set(texts(now));
  const earlier = isRepeat ? texts(last.warnings).filter((text) => !known.has(text)) : [];
  return [...known, ...earlier.map((text) => `Last export: ${text}`)];
}

export function ExportWarnings({ settings }: { settings: ExportSettings }): ReactElement {
  const session = useSession();
  const [warnings, setWarnings] = useState<readonly string[]>();
  useEffect(() => {
    let isCurrent = true;
    void warningsFor(session, settings)
      .catch((error: unknown) => [messageOf(error)])
      .then((found) => isCurrent && setWarnings(found));
    return () => void (isCurrent = false);
  }, [session, settings]);

  return (
    <ul className="export-warnings" aria-label="Warnings" tabIndex={0}>
      {warnings?.length === 0 && (
        <li className="fine">
          <CircleCheck size={14} /> No warnings for this target.
        </li>
      )}
      {warnings?.slice(0, MOST_LISTED).map((text, index) => (
        <li key={index}>
          <TriangleAlert size={14} /> {text}
        </li>
      ))}
      {warnings && warnings.length > MOST_LISTED && (
        <li className="muted">
          And {count(warnings.length - MOST_LISTED, 'other')}. gloam --bake --json lists them all.
        </li>
      )}
    </ul>
  );
}
