import { Command } from 'cmdk';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Modal } from '../dialogs/Modal';
import { levelChooser } from './level-chooser';
import './link.css';

export function LevelChooser(): ReactElement | null {
  const question = useStore(levelChooser, (state) => state.question);
  if (!question) return null;
  const { levels, answer } = question;
  return (
    <Modal title="Choose a level" onDismiss={() => answer()}>
      <p className="dialog-text">Each level is lit in a scene of its own.</p>
      <Command
        className="levels"
        label="Filter levels"
        filter={(_id, search, [name = ''] = []) => Number(name.toLowerCase().includes(search.toLowerCase()))}
      >
        <Command.Input className="input" placeholder="Filter by name" autoFocus />
        <Command.List className="picker-list">
          <Command.Empty className="empty">Nothing matches</Command.Empty>
          {levels.map(({ id, name, size }) => (
            <Command.Item key={id} className="row" value={id} keywords={[name]} onSelect={() => answer(id)}>
              <span className="ellipsis">{name}</span>
              <span className="row-note">{size.join(' × ')}</span>
            </Command.Item>
          ))}
        </Command.List>
      </Command>
      <div className="dialog-actions">
        <button className="button" onClick={() => answer()}>
          Cancel
        </button>
      </div>
    </Modal>
  );
}
