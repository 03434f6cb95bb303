import './assets.css';
import { Grid2x2Plus, Grid3x3, ImagePlus, Search } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useEffect, useState, type ReactElement } from 'react';
import { isTileTool } from '../../editor/tools/tiles';
import { Button } from '../Button';
import { useEditorState, useSession, useSessionState } from '../context';
import { startPlacingSprites } from '../files/images';
import { attempt } from '../files/prompts';
import { TilesetPanel } from '../tiles/TilesetPanel';
import { makeTileset } from '../tiles/tilesets';
import { Images } from './Images';
import { Prefabs, Presets } from './Reusables';
import { Sheet } from './Sheet';

const TABS = ['Images', 'Tiles', 'Prefabs', 'Light presets'];

function Assets(): ReactElement {
  const session = useSession();
  const chosen = useEditorState((state) => state.spriteImage);
  const [tab, setTab] = useState('Images');
  const [text, setText] = useState('');
  const [sheet, setSheet] = useState<string | null>(null);
  const query = text.trim().toLowerCase();
  useEffect(
    () =>
      session.editor.store.subscribe(({ tool }, before) => {
        if (isTileTool(tool) && !isTileTool(before.tool)) setTab('Tiles');
      }),
    [session],
  );
  function cutIntoTiles(): void {
    if (chosen !== null) void attempt(session, 'Could not make the tileset', () => makeTileset(session, chosen));
  }
  return (
    <Tabs.Root className="assets" role="region" aria-label="Assets" value={tab} onValueChange={setTab}>
      <div className="asset-bar">
        <Tabs.List aria-label="Kind of asset">
          {TABS.map((name) => (
            <Tabs.Trigger key={name} value={name}>
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <span className="spacer" />
        {tab === 'Images' && (
          <>
            <Button
              label="Slice sheet"
              icon={Grid3x3}
              look="quiet"
              disabled={chosen === null}
              pressed={sheet !== null}
              onClick={() => setSheet(sheet === null ? chosen : null)}
            />
            <Button
              label="Make tileset"
              icon={Grid2x2Plus}
              look="quiet"
              disabled={chosen === null}
              onClick={cutIntoTiles}
            />
            <Button label="Add image" icon={ImagePlus} look="quiet" onClick={() => void startPlacingSprites(session)} />
          </>
        )}
        <label className="asset-search" hidden={tab === 'Tiles'}>
          <Search size={13} />
          <input
            aria-label="Search assets"
            placeholder="Search"
            spellCheck={false}
            value={text}
            onChange={(event) => {
              setText(event.target.value);
              setSheet(null);
            }}
            onKeyDown={(event) => event.key === 'Escape' && setText('')}
          />
        </label>
      </div>
      <Tabs.Content value="Images" tabIndex={-1}>
        {sheet === null ? <Images query={query} /> : <Sheet image={sheet} onClose={() => setSheet(null)} />}
      </Tabs.Content>
      <Tabs.Content value="Tiles" tabIndex={-1}>
        <TilesetPanel />
      </Tabs.Content>
      <Tabs.Content value="Prefabs" tabIndex={-1}>
        <Prefabs query={query} />
      </Tabs.Content>
      <Tabs.Content value="Light presets" tabIndex={-1}>
        <Presets query={query} />
      </Tabs.Content>
    </Tabs.Root>
  );
}

/** Images, tiles, prefabs and light presets. A click on one arms the tool that places it. */
export function AssetPanel(): ReactElement {
  // Paths mean other files in another document, so nothing shown may carry over.
  return <Assets key={useSessionState((state) => state.document.id)} />;
}
