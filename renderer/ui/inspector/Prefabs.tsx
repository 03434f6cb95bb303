import { Package, RefreshCw, RotateCcw, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { renamePrefab } from '../../../shared/scene/prefabs';
import type { Sprite } from '../../../shared/scene/schema';
import { Button } from '../Button';
import { findCommand, runCommand } from '../commands';
import { useEditorState, useSession } from '../context';
import { TextField } from '../fields/text';
import { common } from '../fields/value';
import { count } from '../wording';
import { createBinder } from './binding';
import { Section } from './Section';

export function PrefabSection({ sprites }: { sprites: readonly Sprite[] }): ReactElement | null {
  const session = useSession();
  const { editor } = session;
  const instances = sprites.filter((sprite) => sprite.prefab !== undefined);
  const id = common(instances, (sprite) => sprite.prefab);
  const prefab = useEditorState((state) => state.scene.prefabs.find((candidate) => candidate.id === id));
  const only = sprites.length === 1 ? sprites[0] : undefined;
  const run = (name: string) => (): void => runCommand(session, findCommand(session, `prefab.${name}`));

  if (instances.length === 0) {
    if (!only) return null;
    return (
      <Section title="Prefab">
        <p>Keeps this sprite, its hulls and its lights together, to place again.</p>
        <div className="button-row">
          <Button label="Create prefab" icon={Package} look="quiet" onClick={run('create')} />
        </div>
      </Section>
    );
  }

  const bind =
    prefab &&
    createBinder(editor, [prefab], (scene, patch) => renamePrefab(scene, prefab.id, patch(prefab).name ?? prefab.name));
  return (
    <Section title="Prefab" actions={!only && <span className="muted">{count(instances.length, 'instance')}</span>}>
      {bind && <TextField label="Prefab name" {...bind.key('name')} />}
      <div className="button-row">
        {only && <Button label="Apply to all" icon={RefreshCw} look="quiet" onClick={run('apply')} />}
        <Button label="Revert" icon={RotateCcw} look="quiet" onClick={run('revert')} />
        <Button label="Unlink" icon={Unlink} look="quiet" onClick={run('unlink')} />
      </div>
    </Section>
  );
}
