import { ImageOff, ImagePlus } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { colorKeys } from '../../../shared/scene/color-keys';
import { imagePaths } from '../../../shared/scene/images';
import { pairedPaths } from '../../../shared/scene/pairing';
import { Button } from '../Button';
import { useEditorState, useSession, useSessionState } from '../context';
import { armSpriteTool, relinkImage, startPlacingSprites } from '../files/images';
import { settledScene } from '../session';
import { fileNameOf, useLibrary } from './library';
import { Picture, useBitmap } from './Picture';
import { Tile, TileGrid } from './TileGrid';

const collator = new Intl.Collator(undefined, { numeric: true });

function ImageTile({ image, colorKey }: { image: string; colorKey: string | undefined }): ReactElement {
  const session = useSession();
  const bitmap = useBitmap(image, colorKey);
  const error = useSessionState((state) => state.imageErrors.get(image));
  const armed = useEditorState((state) => state.tool === 'sprite' && state.spriteImage === image);
  const missing = error !== undefined || bitmap === null;
  const name = fileNameOf(image);
  const size = bitmap ? `\n${bitmap.width} × ${bitmap.height}` : '';
  return (
    <Tile
      label={name}
      action={`${missing ? 'Relink' : 'Place'} ${name}`}
      detail={missing ? `${error ?? `Cannot read ${image}.`}\nClick to find the file.` : image + size}
      armed={armed}
      missing={missing}
      onDrag={missing ? undefined : () => armSpriteTool(session, image)}
      onClick={() => (missing ? void relinkImage(session, image) : armSpriteTool(session, image))}
    >
      {bitmap ? <Picture bitmap={bitmap} /> : missing && <ImageOff size={20} strokeWidth={1.5} />}
      {missing && <span className="asset-badge">Relink</span>}
    </Tile>
  );
}

/** The images of the scene and of its folder, with the missing ones first. A paired map is listed only if missing. */
export function Images({ query }: { query: string }): ReactElement {
  const session = useSession();
  const scene = useEditorState(
    useShallow((state) => {
      const { layers, prefabs, tilesets } = settledScene(state);
      return { layers, prefabs, tilesets };
    }),
  );
  const errors = useSessionState((state) => state.imageErrors);
  const listed = useLibrary((library) => library.listed);
  const added = useLibrary((library) => library.added);
  // Joined, so that an edit which adds no image sorts nothing again.
  const used = useMemo(() => imagePaths({ ...session.editor.getState().scene, ...scene }).join('\0'), [session, scene]);
  const keys = useMemo(() => colorKeys(scene), [scene]);
  const all = useMemo(() => {
    const paths = [...new Set([...used.split('\0').filter(Boolean), ...added, ...listed])];
    // By name alone, since a map derived from art in another folder is saved beside the scene.
    const maps = new Set(pairedPaths(paths.map(fileNameOf)));
    return paths
      .filter((path) => !maps.has(fileNameOf(path)) || errors.has(path))
      .sort((a, b) => Number(errors.has(b)) - Number(errors.has(a)) || collator.compare(a, b));
  }, [used, added, listed, errors]);
  const shown = useMemo(() => all.filter((path) => path.toLowerCase().includes(query)), [all, query]);
  const empty = query ? (
    <p>No image matches “{query}”.</p>
  ) : (
    <>
      <p>Drop PNG, JPEG or WebP files here, or straight onto the canvas.</p>
      <Button label="Choose an image" icon={ImagePlus} look="quiet" onClick={() => void startPlacingSprites(session)} />
    </>
  );
  return (
    <TileGrid
      count={shown.length}
      empty={empty}
      render={(index) => (
        <ImageTile key={shown[index]} image={shown[index] as string} colorKey={keys.get(shown[index] as string)} />
      )}
    />
  );
}
