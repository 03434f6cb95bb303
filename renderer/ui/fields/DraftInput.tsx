import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';

interface DraftInputProps {
  label: string;
  value: string;
  /** `value` may be rounded, so typing it again can be a change. */
  rounded?: boolean;
  placeholder?: string | undefined;
  /** The id of a `datalist` of suggestions. */
  list?: string | undefined;
  /** Returns why the text is refused, if it is. */
  onCommit: (text: string) => string | undefined;
  onRefusal: (reason: string | undefined) => void;
  /** The up and down arrows: ±1, or ±10 with Shift. */
  onStep?: (steps: number) => void;
}

/** The boxes whose text is their value. They have nothing of their own to undo. */
const untouched = new WeakSet<EventTarget>();

export const isUntouchedField = (target: EventTarget | null): boolean => target !== null && untouched.has(target);

function show(input: HTMLInputElement, text: string): void {
  untouched.add(input);
  input.value = text;
  // Or typing after an arrow key would add to the number.
  if (input === document.activeElement) input.select();
}

/** A text box that changes nothing until Enter is pressed or the focus leaves. Escape drops the text. */
export function DraftInput({
  label,
  value,
  rounded,
  placeholder,
  list,
  onCommit,
  onRefusal,
  onStep,
}: DraftInputProps): ReactElement {
  // The box keeps its own text, so that a keystroke renders nothing.
  const box = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState(false);
  /** Set during the blur that Enter or Escape causes, which must commit nothing. */
  const settled = useRef(false);

  useLayoutEffect(() => void (box.current && untouched.add(box.current)), []);
  useLayoutEffect(() => {
    if (box.current && untouched.has(box.current)) show(box.current, value);
  }, [value]);

  function commit(input: HTMLInputElement): boolean {
    const isEntry = !untouched.has(input) && (input.value !== value || rounded);
    const reason = isEntry ? onCommit(input.value) : undefined;
    onRefusal(reason);
    setRefused(reason !== undefined);
    return reason === undefined;
  }

  function dropDraft(input: HTMLInputElement): void {
    if (!untouched.has(input)) show(input, value);
    setRefused(false);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const input = event.currentTarget;
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' || event.key === 'Enter') {
      // Leaving comes first: after the edit, it would make the browser lay out all that the edit changed.
      settled.current = true;
      input.blur();
      settled.current = false;
      if (event.key === 'Escape') onRefusal(undefined);
      else if (!commit(input)) return input.focus();
      dropDraft(input);
    } else if (onStep && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      event.preventDefault();
      commit(input);
      dropDraft(input);
      onStep((event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1));
    }
  }

  return (
    <input
      ref={box}
      className="input"
      aria-label={label}
      aria-invalid={refused}
      spellCheck={false}
      autoComplete="off"
      placeholder={placeholder}
      list={list}
      onInput={({ target }) => untouched.delete(target)}
      onFocus={({ target }) => target.setSelectionRange(0, target.value.length)}
      onKeyDown={onKeyDown}
      onBlur={({ target }) => {
        // A box stays the active element when the whole window loses the focus, and typing goes on later.
        if (settled.current || target === document.activeElement) return;
        commit(target);
        dropDraft(target);
      }}
    />
  );
}
