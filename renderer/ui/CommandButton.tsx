import { memo, useMemo, type ComponentProps, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Command } from '../editor/command';
import type { Editor } from '../editor/editor';
import type { EditorState } from '../editor/state';
import { Button } from './Button';
import { findCommand, runCommand } from './commands';
import { useEditorState, useSession } from './context';
import { isChecked } from './view-commands';
import { keyName } from './wording';
import { workbench } from './workbench';

interface CommandButtonProps extends Pick<ComponentProps<typeof Button>, 'icon' | 'look' | 'tipSide'> {
  id: string;
}

/** Most commands are off while the canvas is pressed. Their buttons keep their look, or each click would blink them. */
function looksEnabled(command: Command, editor: Editor): (state: EditorState) => boolean {
  let enabled = command.enabled(editor);
  return ({ tool }) => {
    if (tool !== 'select' || !editor.isBusy()) enabled = command.enabled(editor);
    return enabled;
  };
}

export const CommandButton = memo(function CommandButton({ id, ...appearance }: CommandButtonProps): ReactElement {
  const session = useSession();
  const keymap = useStore(workbench, (state) => state.keys);
  const command = useMemo(() => findCommand(session, id, keymap), [session, id, keymap]);
  const enabled = useEditorState(useMemo(() => looksEnabled(command, session.editor), [command, session]));
  const pressed = useEditorState((state) => isChecked(id, state));
  return (
    <Button
      {...appearance}
      label={command.label}
      shortcut={command.keys[0] && keyName(command.keys[0])}
      disabled={!enabled}
      pressed={pressed}
      onClick={() => runCommand(session, command)}
    />
  );
});
