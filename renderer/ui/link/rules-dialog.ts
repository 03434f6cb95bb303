import { createStore } from 'zustand/vanilla';
import type { Session } from '../session';

export const rulesDialog = createStore(() => ({ open: false }));

export function openRules({ editor }: Session): void {
  editor.interrupt();
  rulesDialog.setState({ open: true });
}
