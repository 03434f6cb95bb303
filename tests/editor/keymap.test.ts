import { expect, test } from 'vitest';
import { rebind, withKeymap } from '../../renderer/editor/keys';

const DEFAULTS = [
  { id: 'redo', keys: ['Mod+Shift+Z', 'Mod+Y'] },
  { id: 'light', keys: ['L'] },
  { id: 'finish', keys: ['Enter'] },
  { id: 'rename', keys: ['Enter'] },
];

test('a key moves to its new command, and the old one keeps its other keys', () => {
  const keymap = rebind(DEFAULTS, {}, 'light', ['Mod+Y']);
  expect(keymap).toEqual({ redo: ['Mod+Shift+Z'], light: ['Mod+Y'] });
  expect(withKeymap(DEFAULTS, keymap).map(({ keys }) => keys[0])).toEqual(['Mod+Shift+Z', 'Mod+Y', 'Enter', 'Enter']);
});

test('restoring a default forgets the entry, and spares a command that shares the key by default', () => {
  const keymap = rebind(DEFAULTS, {}, 'finish', ['K']);
  expect(rebind(DEFAULTS, keymap, 'finish', ['Enter'])).toEqual({});
});
