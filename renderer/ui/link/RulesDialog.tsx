import { Dialog } from 'radix-ui';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { ruleChoices } from '../../../shared/formats/link/choices';
import { guessRules } from '../../../shared/formats/link/guess';
import { isDerived } from '../../../shared/formats/link/ids';
import { withRules } from '../../../shared/formats/link/resolve';
import { withStartersMoved } from '../../../shared/formats/link/starter-lights';
import { MapError, type SourceMap } from '../../../shared/formats/source-map';
import { updateScene } from '../../../shared/scene/edits';
import { EditError, SceneError } from '../../../shared/scene/error';
import { sameValue } from '../../../shared/scene/identity';
import type { Rules } from '../../../shared/scene/schema';
import type { Edit } from '../../editor/store';
import { useEditorState, useSession } from '../context';
import { count } from '../wording';
import { BlockRules, ForegroundRules } from './ticks';
import { LightRules } from './LightRules';
import { rulesDialog } from './rules-dialog';
import './link.css';

/** Rules that give more than a scene can hold are refused like any other edit. */
function applying(source: SourceMap, rules: Rules): Edit {
  return (scene) => {
    try {
      return withStartersMoved(scene, withRules(scene, source, rules), source);
    } catch (error) {
      throw error instanceof MapError || error instanceof SceneError ? new EditError(error.message) : error;
    }
  };
}

function Outcome(): ReactElement {
  const hulls = useEditorState((state) => state.scene.hulls);
  const lights = useEditorState((state) => state.scene.lights);
  const refusal = useEditorState((state) => state.refusal);
  const derived = (list: readonly { id: string }[]): number => list.filter(({ id }) => isDerived(id)).length;
  return (
    <output className={refusal ? 'field-error spacer' : 'muted spacer'} aria-label="Outcome">
      {refusal?.message ?? `${count(derived(hulls), 'hull')}, ${count(derived(lights), 'light')}`}
    </output>
  );
}

function RulesForm({ source }: { source: SourceMap }): ReactElement {
  const { editor } = useSession();
  const choices = useMemo(() => ruleChoices(source), [source]);
  const guess = useMemo(() => guessRules(source), [source]);
  const [first] = useState(() => editor.getState().scene.link?.rules ?? guess.rules);
  const [rules, setDraft] = useState<Rules>(first);
  const [shares, setShares] = useState(editor.getState().scene.shareRules === true);
  const hasProject = useEditorState((state) => state.scene.project !== undefined);
  const isGuess = sameValue(rules, guess.rules);

  // The draft is a gesture: the canvas shows it, and the history does not until it is applied.
  useEffect(() => editor.cancel, [editor]);
  useEffect(() => {
    if (rules === first) editor.cancel();
    else editor.preview(applying(source, rules));
  }, [editor, rules, first, source]);

  const close = (): void => rulesDialog.setState({ open: false });
  function apply(): void {
    editor.cancel();
    const change: Edit = (scene) => {
      const ruled = sameValue(rules, scene.link?.rules) ? scene : applying(source, rules)(scene);
      return updateScene(ruled, { shareRules: shares || undefined });
    };
    if (editor.edit(change, undefined, 'Change map rules')) close();
  }

  const shared = { source, choices, rules, onChange: setDraft };
  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim clear" />
        <Dialog.Content className="dialog rules" onInteractOutside={(event) => event.preventDefault()}>
          <Dialog.Title>Light “{source.name}”</Dialog.Title>
          <Dialog.Description className="muted">The canvas shows each change as you make it.</Dialog.Description>
          <div className="rules-body">
            <section className={isGuess ? 'guess' : 'guess unused'} aria-label="Guess">
              <div className="rules-head">
                <h3>Guessed from the map</h3>
                {!isGuess && (
                  <button className="link-action" onClick={() => setDraft(guess.rules)}>
                    Back to the guess
                  </button>
                )}
              </div>
              {guess.notes.map((note) => (
                <p key={note}>{note}</p>
              ))}
            </section>
            <BlockRules {...shared} />
            <LightRules {...shared} />
            <ForegroundRules {...shared} />
          </div>
          {hasProject && (
            <label className="row tick">
              <input type="checkbox" checked={shares} onChange={(event) => setShares(event.target.checked)} />
              Share these rules with the project
            </label>
          )}
          <div className="dialog-actions">
            <Outcome />
            <button className="button" onClick={close}>
              Cancel
            </button>
            <button className="button primary" autoFocus onClick={apply}>
              Apply
            </button>
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export function RulesDialog(): ReactElement | null {
  const open = useStore(rulesDialog, (state) => state.open);
  const source = useEditorState((state) => state.source);
  return open && source ? <RulesForm key={source.id} source={source} /> : null;
}
