import { useMemo, type ComponentProps, type ReactElement } from 'react';
import { Button } from './Button';
import { findCommand, runCommand } from './commands';
import { useEditorState, useSession } from './context';
import { isChecked } from './menus';
import { keyName } from './wording';

interface CommandButtonProps extends Pick<ComponentProps<typeof Button>, 'icon' | 'look' | 'tipSide'> {
  id: string;
}

export function CommandButton({ id, ...appearance }: CommandButtonProps): ReactElement {
  const session = useSession();
  const command = useMemo(() => findCommand(session, id), [session, id]);
  const enabled = useEditorState(() => command.enabled(session.editor));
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
}
