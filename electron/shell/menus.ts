import type { MenuItemConstructorOptions } from 'electron';
import type { Menu, MenuItem } from '../../shared/host/desktop';

type Template = MenuItemConstructorOptions;

const SEPARATOR: Template = { type: 'separator' };

/** The page names keys as the DOM does. Electron has its own names for a few, and none for keys outside ASCII. */
function acceleratorOf(shortcut: string | undefined): string | undefined {
  if (shortcut === undefined || /[^!-~]/.test(shortcut)) return undefined;
  return shortcut.replace('Arrow', '').replace(/\+$/, 'Plus');
}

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
    const accelerator = !mac || item.shortcut?.includes('Ctrl+') ? acceleratorOf(item.shortcut) : undefined;
    return {
      // A single ampersand would mark the next letter as the item's key.
      label: item.label.replaceAll('&', '&&'),
      enabled: item.enabled ?? true,
      ...(item.checked !== undefined && { type: 'checkbox', checked: item.checked }),
      ...(accelerator && { accelerator, registerAccelerator: false }),
      click: () => run(item.command),
    };
  }

  const own = menus.map(({ label, items }): Template => ({
    label,
    submenu: [...items.map(itemTemplate), ...(additions[label] ?? [])],
  }));
  return mac ? [{ role: 'appMenu' }, ...own, { role: 'windowMenu' }] : own;
}
