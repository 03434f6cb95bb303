import { Command as Menu } from 'cmdk';
import { useState, type ReactElement } from 'react';
import { commandsOf, runCommand } from '../commands';
import { useSession } from '../context';
import { useReturnedFocus } from '../dialogs/focus';
import { MENU_NAMES, menuSections } from '../menus';
import { keyName } from '../wording';
import { closeSheet } from '../workbench';

export function Palette(): ReactElement {
  const session = useSession();
  useReturnedFocus();
  const commands = commandsOf(session).filter(({ id }) => id !== 'help.palette');
  const [query, setQuery] = useState('');
  const wanted = query.trim().toLowerCase();
  const entries = MENU_NAMES.flatMap((menu) =>
    menuSections(commands, menu)
      .flat()
      .map((command) => ({
        menu,
        command,
        text: `${command.label} ${menu}`.toLowerCase(),
        enabled: command.enabled(session.editor),
      })),
  )
    .filter(({ text }) => wanted.split(' ').every((word) => text.includes(word)))
    // What can run now comes first, and then what begins with the query.
    .sort(
      (a, b) =>
        Number(b.enabled) - Number(a.enabled) || Number(b.text.startsWith(wanted)) - Number(a.text.startsWith(wanted)),
    );
  return (
    <Menu.Dialog
      open
      loop
      shouldFilter={false}
      onOpenChange={closeSheet}
      label="Command palette"
      overlayClassName="scrim"
      contentClassName="palette"
    >
      <Menu.Input placeholder="Type a command" value={query} onValueChange={setQuery} />
      <Menu.List>
        <Menu.Empty className="empty">No command matches</Menu.Empty>
        {entries.map(({ menu, command, enabled }) => (
          <Menu.Item
            key={command.id}
            className="menu-item"
            value={command.id}
            disabled={!enabled}
            onSelect={() => {
              closeSheet();
              setTimeout(() => runCommand(session, command));
            }}
          >
            <span className="palette-menu">{menu}</span>
            <span className="spacer">{command.label}</span>
            {command.keys[0] && <kbd>{keyName(command.keys[0])}</kbd>}
          </Menu.Item>
        ))}
      </Menu.List>
    </Menu.Dialog>
  );
}
