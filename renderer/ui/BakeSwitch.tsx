import { CookingPot } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommandButton } from './CommandButton';
import { useEditorState } from './context';

/** Switches between live and baked light, and is marked while the bake is behind the scene. */
export function BakeSwitch(): ReactElement {
  const bake = useEditorState((state) => state.bake);
  const failed = bake instanceof Error;
  const words = failed ? `The bake failed: ${bake.message}` : 'The bake is stale';
  return (
    <span className="bake-switch">
      <CommandButton id="view.baked" icon={CookingPot} />
      {bake !== 'current' && (
        <span className={failed ? 'bake-mark failed' : 'bake-mark'} role="img" aria-label={words} title={words} />
      )}
    </span>
  );
}
