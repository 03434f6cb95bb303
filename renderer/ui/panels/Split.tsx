import { useState, type ReactElement, type ReactNode } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { useSession } from '../context';
import { remember, workbench } from '../workbench';

const EDGES = {
  left: { orientation: 'horizontal', first: true },
  right: { orientation: 'horizontal', first: false },
  top: { orientation: 'vertical', first: true },
  bottom: { orientation: 'vertical', first: false },
} as const;

interface SplitProps {
  /** Names the divider, and the size in the preferences. */
  name: string;
  edge: keyof typeof EDGES;
  /** In CSS pixels. Dragging well past `min` collapses the panel. */
  size: number;
  min: number;
  panel: ReactNode;
  children: ReactNode;
}

/** A resizable panel along one edge. It keeps its size when the window changes, and from one launch to the next. */
export function Split({ name, edge, size, min, panel, children }: SplitProps): ReactElement {
  const session = useSession();
  const handle = usePanelRef();
  const [initial] = useState(() => workbench.getState().panels[name] ?? size);
  const { orientation, first } = EDGES[edge];

  function store(): void {
    const pixels = handle.current?.getSize().inPixels;
    if (pixels === undefined) return;
    remember(session, { panels: { ...workbench.getState().panels, [name]: Math.round(pixels) } });
  }

  const parts = [
    <Panel
      key="panel"
      className="pane"
      panelRef={handle}
      defaultSize={initial}
      minSize={min}
      maxSize="60%"
      collapsible
      groupResizeBehavior="preserve-pixel-size"
    >
      {panel}
    </Panel>,
    <Separator key="divider" className={`splitter ${orientation}`} aria-label={`Resize ${name}`} />,
    <Panel key="rest" className="pane" minSize="20%">
      {children}
    </Panel>,
  ];
  return (
    <Group
      orientation={orientation}
      // The panel has its new size once React has drawn the layout.
      onLayoutChanged={(_, { isUserInteraction }) => void (isUserInteraction && requestAnimationFrame(store))}
    >
      {first ? parts : parts.reverse()}
    </Group>
  );
}
