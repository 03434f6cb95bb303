import type { LucideIcon } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import type { MouseEvent, ReactElement } from 'react';

interface ButtonProps {
  label: string;
  icon: LucideIcon;
  onClick: () => void;
  shortcut?: string | undefined;
  disabled?: boolean;
  pressed?: boolean | undefined;
  /** `icon` and `small` show the label in the tooltip only. */
  look?: keyof typeof CLASSES;
  tipSide?: 'bottom' | 'right';
}

const CLASSES = {
  icon: 'icon-button',
  small: 'icon-button small',
  quiet: 'button quiet',
  primary: 'button primary',
};

/** A clicked button that kept the focus would be pressed again by Space, which pans, or by Enter. */
export function releaseFocus(event: MouseEvent<HTMLElement>): void {
  const byKeyboard = event.detail === 0;
  if (!byKeyboard) event.currentTarget.blur();
}

export function Button(props: ButtonProps): ReactElement {
  const { label, icon: Icon, look = 'icon', shortcut } = props;
  return (
    <Tooltip.Root>
      <Tooltip.Trigger
        className={CLASSES[look]}
        aria-label={label}
        aria-pressed={props.pressed}
        disabled={props.disabled}
        onClick={(event) => {
          releaseFocus(event);
          props.onClick();
        }}
      >
        <Icon size={look === 'icon' ? 16 : 14} strokeWidth={1.75} />
        {(look === 'quiet' || look === 'primary') && label}
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="tooltip" side={props.tipSide ?? 'bottom'} sideOffset={8} collisionPadding={8}>
          {label}
          {shortcut && <kbd>{shortcut}</kbd>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
