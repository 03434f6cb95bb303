import './world.css';
import { Mountain, Sun } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { CommandButton } from '../CommandButton';
import { useEditorState } from '../context';
import { Section } from '../inspector/Section';
import { SunSection } from './SunSection';
import { TerrainSection } from './TerrainSection';

/** The sun and the terrain, and the offer of whichever the scene lacks. */
export const WorldSections = memo(function WorldSections(): ReactElement {
  const hasTerrain = useEditorState((state) => state.scene.terrain !== undefined);
  const hasSun = useEditorState((state) => state.scene.sun !== undefined);
  return (
    <>
      <TerrainSection />
      <SunSection />
      {!(hasTerrain && hasSun) && (
        <Section title="Outdoors">
          <div className="button-row">
            {!hasTerrain && <CommandButton id="world.addTerrain" icon={Mountain} look="quiet" />}
            {!hasSun && <CommandButton id="world.addSun" icon={Sun} look="quiet" />}
          </div>
        </Section>
      )}
    </>
  );
});
