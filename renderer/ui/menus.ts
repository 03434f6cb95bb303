import { showsBaked } from '../viewport/baked-view';
import type { Menu } from '../../shared/host/desktop';
import { memoised } from '../../shared/scene/memo';
import type { Command } from '../editor/commands';
import { commandsOf, findCommand, runCommand } from './commands';
import type { Session } from './session';
import { isChecked } from './view-commands';
import { workbench } from './workbench';

/**
 * Each menu is a list of sections, and each section a list of id prefixes, so a new command finds its own place. A
 * command goes to the longest prefix that it matches.
 */
const MENUS = {
  File: [
    ['file.new', 'file.open', 'file.start'],
    ['file.save'],
    ['file.mapRules', 'file.relinkMap', 'file.detachMap'],
    ['file.'],
    ['file.export'],
  ],
  Edit: [['edit.undo', 'edit.redo'], ['clipboard.'], ['edit.']],
  Arrange: [
    ['arrange.flip', 'arrange.rotate'],
    ['arrange.align'],
    ['arrange.distribute'],
    ['arrange.'],
    ['arrange.attach', 'arrange.detach'],
  ],
  Object: [['hull.'], ['light.'], ['sprite.', 'prefab.'], ['image.']],
  World: [['world.add'], ['world.import'], ['world.brush.'], ['world.']],
  Tools: [['tool.']],
  View: [
    ['view.mode.'],
    ['view.grid', 'view.snap.'],
    ['view.baked', 'view.solo', 'view.testLamp', 'view.gameCamera', 'view.play', 'view.toggle'],
    ['view.'],
  ],
  Help: [['help.']],
} as const;

export type MenuName = keyof typeof MENUS;
export const MENU_NAMES = Object.keys(MENUS) as MenuName[];

/** These make sense as keys, not as menu items. */
const KEYS_ONLY = /^(edit\.nudge|tool\.(finish|cancel)$)/;

const PREFIXES: readonly string[] = Object.values(MENUS)
  .flat(2)
  .toSorted((a, b) => b.length - a.length);

const prefixOf = memoised(({ id }: Command) => PREFIXES.find((prefix) => id.startsWith(prefix)) ?? 'edit.');

/** Every command of a menu, with those that only have keys. */
export function sectionsOf(commands: readonly Command[], menu: MenuName): Command[][] {
  return MENUS[menu].map((prefixes) =>
    prefixes.flatMap((prefix) => commands.filter((command) => prefixOf(command) === prefix)),
  );
}

export function menuSections(commands: readonly Command[], menu: MenuName): Command[][] {
  const listed = commands.filter(({ id }) => !KEYS_ONLY.test(id));
  return sectionsOf(listed, menu).filter((section) => section.length > 0);
}

/** Every item stays enabled: Undo also serves text fields, and a command that does not apply does nothing. */
function menusOf(session: Session): Menu[] {
  // The shell adds the system's own Cut, Copy and Paste, which reach the page as clipboard events.
  const commands = commandsOf(session).filter(({ id }) => !id.startsWith('clipboard.'));
  return MENU_NAMES.map((name) => ({
    label: name,
    items: menuSections(commands, name).flatMap((section, index) => [
      ...(index > 0 ? ['separator' as const] : []),
      ...section.map(({ id, label, keys }) => {
        const checked = isChecked(id, session.editor.getState());
        return {
          command: id,
          label,
          ...(keys[0] !== undefined && { shortcut: keys[0].replace('Mod', 'CmdOrCtrl') }),
          ...(checked !== undefined && { checked }),
        };
      }),
    ]),
  }));
}

const TICKED = [
  'view',
  'showOverlay',
  'tool',
  'grid',
  'snapping',
  'solo',
  'testLamp',
  'showGameCamera',
  'playing',
  'wheelZooms',
] as const;

export function connectMenus(session: Session): void {
  const publish = (): void =>
    session.host.setMenus(menusOf(session), (id) => runCommand(session, findCommand(session, id)));
  publish();
  session.editor.store.subscribe((state, before) => {
    if (TICKED.some((field) => state[field] !== before[field]) || showsBaked(state) !== showsBaked(before)) publish();
  });
  workbench.subscribe((state, before) => {
    if (state.keys !== before.keys) publish();
  });
}
