import { CircleX, TriangleAlert, Wrench } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { applyFixes } from '../../../shared/check/fixes';
import type { Fix, Problem, ProblemKind } from '../../../shared/check/problem';
import { grow } from '../../../shared/geometry/box';
import { fit } from '../../editor/camera';
import type { Editor } from '../../editor/editor';
import { surviving } from '../../editor/selection';
import { Button, releaseFocus } from '../Button';
import { useEditorState, useSession } from '../context';
import { settledScene } from '../session';
import { VirtualList } from '../VirtualList';
import { count } from '../wording';
import './problems.css';
import { type Findings, watchProblems } from './watch';

const TITLES: Readonly<Record<ProblemKind, string>> = {
  gap: 'Gap in a wall',
  'buried-light': 'Buried light',
  'degenerate-hull': 'Degenerate hull',
  'duplicate-hull': 'Duplicate hull',
  'missing-art': 'Missing art',
  'art-case': 'Wrong letter case',
  'blown-out': 'Blown out',
};

/** World units shown around a problem. */
const SURROUNDINGS = 48;

/** Stays the same from one check to the next, while the problem does. */
const keyOf = ({ kind, message, position }: Problem): string => `${kind} ${position.join()} ${message}`;

function reveal(editor: Editor, { ids, box }: Problem): void {
  editor.interrupt();
  const { scene, viewportSize } = editor.getState();
  editor.select(surviving(scene, new Set([ids[0]])));
  editor.set({ camera: fit(grow(box, SURROUNDINGS), viewportSize) });
}

function summary(problems: readonly Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  return [errors > 0 && count(errors, 'error'), warnings > 0 && count(warnings, 'warning')].filter(Boolean).join(', ');
}

/** Frames the chosen problem on the canvas. */
function useMark(editor: Editor, problem: Problem | undefined): void {
  useEffect(() => {
    if (!problem || editor.isBusy()) return;
    const sketch = { shape: 'marquee', box: problem.box } as const;
    editor.set({ sketch });
    return () => {
      if (editor.getState().sketch === sketch) editor.set({ sketch: null });
    };
  }, [editor, problem]);
}

export function Problems(): ReactElement {
  const session = useSession();
  const { editor } = session;
  const [findings, setFindings] = useState<Findings>();
  const [choice, choose] = useState<Problem>();
  useEffect(() => watchProblems(session, setFindings), [session]);
  const stale = useEditorState((state) => settledScene(state) !== findings?.scene);
  const problems = findings?.problems ?? [];
  const chosen = choice && problems.find((problem) => problem.kind === choice.kind && keyOf(problem) === keyOf(choice));
  useMark(editor, chosen && choice);

  const fixes = problems.flatMap(({ fix }) => fix ?? []);
  const apply = (label: string, list: readonly Fix[]): boolean =>
    editor.edit((scene) => applyFixes(scene, list), undefined, label);
  const fixButton = ({ fix }: Problem, look: 'small' | 'primary'): ReactElement | undefined =>
    fix && (
      <Button label={fix.label} icon={Wrench} look={look} disabled={stale} onClick={() => apply(fix.label, [fix])} />
    );
  const verdict = findings?.failure ? `The check failed. ${findings.failure}` : 'No problems found.';

  return (
    <>
      {problems.length > 0 && (
        <div className="problems-head">
          <output className="ellipsis" aria-label="Problems">
            {stale ? 'Checking…' : summary(problems)}
          </output>
          <button
            className="button quiet"
            disabled={stale || fixes.length === 0}
            onClick={(event) => {
              releaseFocus(event);
              apply(`Fix ${count(fixes.length, 'problem')}`, fixes);
            }}
          >
            Fix all
          </button>
        </div>
      )}
      <VirtualList
        items={problems}
        empty={stale ? 'Checking…' : verdict}
        render={(problem) => (
          <div className={`row problem ${problem.severity} ${problem === chosen ? 'selected' : ''}`}>
            <button
              className="row-main"
              title={problem.message}
              onClick={(event) => {
                releaseFocus(event);
                reveal(editor, problem);
                choose({ ...problem });
              }}
            >
              {problem.severity === 'error' ? (
                <CircleX size={13} aria-label="Error" />
              ) : (
                <TriangleAlert size={13} aria-label="Warning" />
              )}
              <span className="ellipsis">{TITLES[problem.kind]}</span>
              <span className="row-note">{problem.position.map(Math.round).join(', ')}</span>
            </button>
            {fixButton(problem, 'small')}
          </div>
        )}
      />
      {chosen && (
        <div className="problem-details">
          <p>{chosen.message}</p>
          {fixButton(chosen, 'primary')}
        </div>
      )}
    </>
  );
}
