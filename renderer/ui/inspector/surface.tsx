import { FolderOpen, WandSparkles, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { MAP_KINDS, mapOf, type MapKind, type MappedArt } from '../../../shared/scene/pairing';
import { Button } from '../Button';
import { useEditorState, useSession, useSessionState } from '../context';
import { Field } from '../fields/Field';
import { common, MIXED } from '../fields/value';
import { chooseImage } from '../files/images';
import { imageName } from '../wording';

const LABELS: Record<MapKind, string> = { normalMap: 'Normal map', emissiveMap: 'Emissive map' };

interface MapProps {
  items: readonly MappedArt[];
  onChange: (kind: MapKind, path: string | undefined) => void;
  /** Makes a normal map from the art. Absent if the items do not share one image. */
  onDerive: (() => void) | undefined;
}

function MapField({ kind, items, onChange, onDerive }: MapProps & { kind: MapKind }): ReactElement {
  const session = useSession();
  const loaded = useEditorState((state) => state.imageSizes);
  const path = common(items, (art) => mapOf(art, kind, loaded));
  const error = useSessionState((state) => (path && path !== MIXED ? state.imageErrors.get(path) : undefined));
  // Removing the name of a map that pairs anyway would change nothing.
  const isNamed = items.some(
    (art) => art[kind] !== undefined && art[kind] !== mapOf({ image: art.image }, kind, loaded),
  );
  const noun = LABELS[kind].toLowerCase();
  const title = path === MIXED || path === undefined ? undefined : isNamed ? path : `${path}, paired by its name`;
  return (
    <Field label={LABELS[kind]} error={error}>
      <span className={path === undefined ? 'ellipsis spacer muted' : 'ellipsis spacer'} title={title}>
        {path === MIXED ? 'Mixed' : path === undefined ? 'None' : imageName(path)}
      </span>
      {kind === 'normalMap' && path === undefined && onDerive && (
        <Button label="Make a normal map from the art" icon={WandSparkles} look="small" onClick={onDerive} />
      )}
      {isNamed && (
        <Button label={`Remove the ${noun}`} icon={X} look="small" onClick={() => onChange(kind, undefined)} />
      )}
      <Button
        label={`Choose the ${noun}`}
        icon={FolderOpen}
        look="small"
        onClick={() => void chooseImage(session, (image) => onChange(kind, image))}
      />
    </Field>
  );
}

/** The normal and emissive maps of sprites or of a tileset. */
export function MapFields(props: MapProps): ReactElement {
  return (
    <>
      {MAP_KINDS.map((kind) => (
        <MapField key={kind} kind={kind} {...props} />
      ))}
    </>
  );
}
