import './export.css';
import { useState, type ReactElement } from 'react';
import { TARGETS } from '../../../shared/formats/export/registry';
import type { ExportSettings, TargetName } from '../../../shared/scene/schema';
import { useSessionState } from '../context';
import { Modal } from '../dialogs/Modal';
import type { ExportAnswer } from '../session';
import { ExportWarnings } from './ExportWarnings';

interface Option {
  readonly key: Exclude<keyof ExportSettings, 'target'>;
  readonly label: string;
  readonly targets: readonly TargetName[];
  /** The default comes first. */
  readonly choices: readonly (readonly [value: ExportSettings[Option['key']], wording: string])[];
}

const OPTIONS: readonly Option[] = [
  {
    key: 'bits',
    label: 'Depth',
    targets: ['image'],
    choices: [
      [undefined, '8 bits'],
      [16, '16 bits'],
    ],
  },
  {
    key: 'blend',
    label: 'Light',
    targets: ['tiled'],
    choices: [
      [undefined, 'Black overlay (any Tiled)'],
      ['multiply', 'Multiply (Tiled 1.12)'],
    ],
  },
  {
    key: 'bakeLive',
    label: 'Live lights',
    targets: ['image', 'tiled'],
    choices: [
      [undefined, 'Leave to the game'],
      [true, 'Bake them too'],
    ],
  },
];

interface ExportDialogProps {
  settings: ExportSettings;
  /** Where the last export went. */
  folder: string | undefined;
  answer: (answer?: ExportAnswer) => void;
}

export function ExportDialog({ settings: first, folder, answer }: ExportDialogProps): ReactElement {
  const name = useSessionState((state) => state.document.name);
  const [settings, setSettings] = useState(first);
  const { target } = settings;
  return (
    <Modal title="Export" wide onDismiss={() => answer()}>
      <form
        className="export-form"
        onSubmit={(event) => {
          event.preventDefault();
          answer({ settings, folder });
        }}
      >
        <div className="export-targets" role="radiogroup" aria-label="Target">
          {(Object.keys(TARGETS) as TargetName[]).map((choice) => (
            <label key={choice}>
              <input
                type="radio"
                name="target"
                checked={choice === target}
                autoFocus={choice === first.target}
                onChange={() => setSettings({ ...settings, target: choice })}
              />
              {TARGETS[choice].label}
            </label>
          ))}
        </div>
        <div className="export-details">
          <p className="muted">{TARGETS[target].summary}</p>
          {OPTIONS.filter(({ targets }) => targets.includes(target)).map(({ key, label, choices }) => (
            <label key={key} className="export-option">
              {label}
              <select
                className="input"
                value={Math.max(
                  0,
                  choices.findIndex(([value]) => value === settings[key]),
                )}
                onChange={(event) => setSettings({ ...settings, [key]: choices[Number(event.target.value)][0] })}
              >
                {choices.map(([, wording], index) => (
                  <option key={index} value={index}>
                    {wording}
                  </option>
                ))}
              </select>
            </label>
          ))}
          <ExportWarnings settings={settings} />
        </div>
        <div className="dialog-actions">
          <p className="export-place muted">{folder !== undefined && `Into “${name}” in ${folder}`}</p>
          <button type="button" className="button" onClick={() => answer()}>
            Cancel
          </button>
          {folder !== undefined && (
            <button type="button" className="button" onClick={() => answer({ settings, folder: undefined })}>
              Export to…
            </button>
          )}
          <button className="button primary">{folder === undefined ? 'Export to…' : 'Export'}</button>
        </div>
      </form>
    </Modal>
  );
}
