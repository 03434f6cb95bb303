import { lightsReaching } from '../probe';
import { IDLE, machine, type Tool } from './tool';

type Pressing = { name: 'pressing' };

/** The viewport draws the list for `state.pointer`, and the inspector shows the one for the last click. */
export const probeTool: Tool = {
  id: 'probe',
  label: 'Light probe',
  key: 'Q',
  hint: 'Point to list the lights that reach a spot. Click selects the strongest, Shift-click all of them.',
  start: machine<Pressing>((state, event, editor) => {
    if (event.type === 'down') return { name: 'pressing' };
    if (event.type !== 'up' || state.name === 'idle') return state;
    const ids = lightsReaching(editor.getState(), event.point).map(({ light }) => light.id);
    editor.select(event.shift ? ids : ids.slice(0, 1));
    editor.set({ probed: event.point });
    return IDLE;
  }),
};
