import {
  AlignCenterHorizontal,
  AlignCenterVertical,
  AlignEndHorizontal,
  AlignEndVertical,
  AlignHorizontalDistributeCenter,
  AlignStartHorizontal,
  AlignStartVertical,
  AlignVerticalDistributeCenter,
  ArrowDown,
  ArrowDownToLine,
  ArrowUp,
  ArrowUpToLine,
  FlipHorizontal2,
  FlipVertical2,
  RotateCcw,
  RotateCw,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { CommandButton } from '../CommandButton';

type Icons = Readonly<Record<string, LucideIcon>>;

const ALIGN: Icons = {
  alignLeft: AlignStartVertical,
  alignCentre: AlignCenterVertical,
  alignRight: AlignEndVertical,
  alignTop: AlignStartHorizontal,
  alignMiddle: AlignCenterHorizontal,
  alignBottom: AlignEndHorizontal,
  distributeX: AlignHorizontalDistributeCenter,
  distributeY: AlignVerticalDistributeCenter,
};
// The flip icons are named after their mirror line.
const TURN: Icons = { flipX: FlipVertical2, flipY: FlipHorizontal2, rotateLeft: RotateCcw, rotateRight: RotateCw };
const ORDER: Icons = { back: ArrowDownToLine, backward: ArrowDown, forward: ArrowUp, front: ArrowUpToLine };

function ButtonRow({ icons }: { icons: Icons }): ReactElement {
  return (
    <div className="button-row icons">
      {Object.entries(icons).map(([name, icon]) => (
        <CommandButton key={name} id={`arrange.${name}`} icon={icon} />
      ))}
    </div>
  );
}

export const ArrangeButtons = memo(function ArrangeButtons({ many }: { many: boolean }): ReactElement {
  return (
    <>
      {many && <ButtonRow icons={ALIGN} />}
      <ButtonRow icons={{ ...TURN, ...ORDER }} />
    </>
  );
});
