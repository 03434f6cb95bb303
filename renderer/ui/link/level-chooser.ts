import { createStore } from 'zustand/vanilla';
import type { SourceLevel } from '../../../shared/formats/source-map';
import type { Session } from '../session';

type Levels = readonly Pick<SourceLevel, 'id' | 'name' | 'size'>[];

export const levelChooser = createStore<{ question: { levels: Levels; answer: (id?: string) => void } | null }>(() => ({
  question: null,
}));

/** Resolves to the chosen level's id, or to undefined if the dialog is dismissed. */
export function chooseLevel({ editor }: Session, levels: Levels): Promise<string | undefined> {
  editor.interrupt();
  return new Promise((resolve) => {
    function answer(id?: string): void {
      levelChooser.setState({ question: null });
      resolve(id);
    }
    levelChooser.setState({ question: { levels, answer } });
  });
}
