import type { MenuItemConstructorOptions } from 'electron';
import type { Menu, MenuItem } from '../../shared/host/desktop';

type Template = MenuItemConstructorOptions;

const SEPARATOR: Template = { type: 'separator' };

/** The page's menus, plus the items that only the system can carry out. There is no Reload or page zoom. */
export function menuTemplate(
  menus: readonly Menu[],
  run: (command: string) => void,
  platform: NodeJS.Platform,
): Template[] {
  const mac = platform === 'darwin';
  const additions: Readonly<Record<string, Template[]>> = {
    File: [SEPARATOR, { role: mac ? 'close' : 'quit' }],
    // Text fields on macOS get their clipboard keys from these.
    Edit: [SEPARATOR, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }],
  };

  function itemTemplate(item: MenuItem | 'separator'): Template {
    if (item === 'separator') return SEPARATOR;
    // macOS registers every accelerator, and a bare key would then be lost to text fields.
    const showsShortcut = !mac || item.shortcut?.includes('Ctrl+');
    return {
      label: item.label,
      enabled: item.enabled ?? true,
      ...(item.checked !== undefined && { type: 'checkbox', checked: item.checked }),
      ...(showsShortcut && item.shortcut && { accelerator: item.shortcut, registerAccelerator: false }),
      click: () => run(item.command),
    };
  }

  const own = menus.map(({ label, items }): Template => ({
    label,
    submenu: [...items.map(itemTemplate), ...(additions[label] ?? [])],
  }));
  return mac ? [{ role: 'appMenu' }, ...own, { role: 'windowMenu' }] : own;
}
