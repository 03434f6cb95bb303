import { Check } from 'lucide-react';
import type { DropdownMenu, Menubar } from 'radix-ui';
import { Fragment, type ReactElement } from 'react';
import type { Command } from '../../editor/commands';
import { runCommand } from '../commands';
import { useSession } from '../context';
import { isChecked } from '../view-commands';
import { keyName } from '../wording';

interface MenuItemsProps {
  /** The family of primitives that the enclosing menu belongs to. */
  parts: typeof DropdownMenu | typeof Menubar;
  sections: readonly (readonly Command[])[];
}

export function MenuItems({ parts: { Item, CheckboxItem, Separator }, sections }: MenuItemsProps): ReactElement[] {
  const session = useSession();

  function item(command: Command): ReactElement {
    const checked = isChecked(command.id, session.editor.getState());
    const props = {
      className: 'menu-item',
      disabled: !command.enabled(session.editor),
      // An open menu holds the focus, so a dialog or the clipboard has to wait until it has gone.
      onSelect: () => void setTimeout(() => runCommand(session, command)),
      children: (
        <>
          <span className="menu-tick">{checked && <Check size={13} />}</span>
          <span className="spacer">{command.label}</span>
          {command.keys[0] && <kbd aria-hidden>{keyName(command.keys[0])}</kbd>}
        </>
      ),
    };
    if (checked === undefined) return <Item key={command.id} {...props} />;
    return <CheckboxItem key={command.id} checked={checked} {...props} />;
  }

  return sections.map((section, index) => (
    <Fragment key={index}>
      {index > 0 && <Separator className="menu-separator" />}
      {section.map(item)}
    </Fragment>
  ));
}
