import { useMemo, type ReactElement, type ReactNode } from 'react';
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
import { useEditorState, useSession, useSessionState } from '../context';
import { count } from '../wording';
import { BlockRules, ForegroundRules } from './ticks';
import { LightRules } from './LightRules';
import { closeRules, rulesPanel } from './rules-panel';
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
  const derived = (list: readonly { id: string }[]): number => list.filter(({ id }) => isDerived(id)).length;
  return (
    <output className="muted spacer" aria-label="Outcome">
      {`${count(derived(hulls), 'hull')}, ${count(derived(lights), 'light')}`}
    </output>
  );
}

function RulesForm({ source }: { source: SourceMap }): ReactElement {
  const { editor } = useSession();
  const choices = useMemo(() => ruleChoices(source), [source]);
  const guess = useMemo(() => guessRules(source), [source]);
  const rules = useEditorState((state) => state.scene.link?.rules) ?? guess.rules;
  const shares = useEditorState((state) => state.scene.shareRules === true);
  const hasProject = useEditorState((state) => state.scene.project !== undefined);
  const isGuess = sameValue(rules, guess.rules);

  const change = (next: Rules): void => void editor.edit(applying(source, next), undefined, 'Change map rules');
  const share = (on: boolean): void =>
    void editor.edit((scene) => updateScene(scene, { shareRules: on || undefined }), undefined, 'Share map rules');

  const shared = { source, choices, rules, onChange: change };
  return (
    <aside className="rules" aria-label="Rules of the map">
      <h2 className="ellipsis">Light “{source.name}”</h2>
      <p className="muted">The canvas shows each change.</p>
      <div className="rules-body">
        <section className={isGuess ? 'guess' : 'guess unused'} aria-label="Guess">
          <div className="rules-head">
            <h3>Guessed from the map</h3>
            {!isGuess && (
              <button className="link-action" onClick={() => change(guess.rules)}>
                Restore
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
          <input type="checkbox" checked={shares} onChange={(event) => share(event.target.checked)} />
          Share these rules with the project
        </label>
      )}
      <div className="dialog-actions">
        <Outcome />
        <button className="button primary" onClick={closeRules}>
          Done
        </button>
      </div>
    </aside>
  );
}

/** The map's rules while they are open, in place of the inspector. They give way to a selection and to the probe. */
export function RulesOr({ children }: { children: ReactNode }): ReactNode {
  const documentId = useSessionState((state) => state.document.id);
  const open = useStore(rulesPanel, (state) => state.documentId === documentId);
  const source = useEditorState(({ source, scene, selection, tool }) =>
    open && scene.link && selection.size === 0 && tool !== 'probe' ? source : null,
  );
  return source ? <RulesForm key={source.id} source={source} /> : children;
}
