import { Menubar } from 'radix-ui';
import type { ReactElement } from 'react';
import { commandsOf } from '../commands';
import { useSession } from '../context';
import { MENU_NAMES, menuSections, type MenuName } from '../menus';
import { MenuItems } from './MenuItems';

/** A component of its own, so that it reads the table each time that its menu opens. */
function Items({ name }: { name: MenuName }): ReactElement {
  return <MenuItems parts={Menubar} sections={menuSections(commandsOf(useSession()), name)} />;
}

/** The menus of a browser tab. The desktop app has the same ones in its native menu bar. */
export function MenuBar(): ReactElement {
  return (
    <Menubar.Root className="menu-bar">
      {MENU_NAMES.map((name) => (
        <Menubar.Menu key={name}>
          <Menubar.Trigger className="button quiet">{name}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content
              className="menu"
              align="start"
              sideOffset={4}
              collisionPadding={8}
              loop
              // A focused trigger would take Space and the arrows from the canvas.
              onCloseAutoFocus={(event) => event.preventDefault()}
            >
              <Items name={name} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}
