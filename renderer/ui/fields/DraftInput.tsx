import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';

interface DraftInputProps {
  label: string;
  value: string;
  placeholder?: string | undefined;
  /** The id of a `datalist` of suggestions. */
  list?: string | undefined;
  /** Returns why the text is refused, if it is. */
  onCommit: (text: string) => string | undefined;
  onRefusal: (reason: string | undefined) => void;
  /** The up and down arrows: ±1, or ±10 with Shift. */
  onStep?: (steps: number) => void;
}

/** A text box that changes nothing until Enter is pressed or the focus leaves. Escape drops the text. */
export function DraftInput({
  label,
  value,
  placeholder,
  list,
  onCommit,
  onRefusal,
  onStep,
}: DraftInputProps): ReactElement {
  // The box keeps its own text, so that a keystroke renders nothing.
  const box = useRef<HTMLInputElement>(null);
  const typed = useRef(false);
  const [refused, setRefused] = useState(false);
  /** Set during the blur that Enter or Escape causes, which must commit nothing. */
  const settled = useRef(false);

  useLayoutEffect(() => {
    if (box.current && !typed.current) box.current.value = value;
  }, [value]);

  function commit({ value: draft }: HTMLInputElement): boolean {
    const reason = typed.current && draft !== value ? onCommit(draft) : undefined;
    onRefusal(reason);
    setRefused(reason !== undefined);
    return reason === undefined;
  }

  function dropDraft(input: HTMLInputElement): void {
    if (typed.current) input.value = value;
    typed.current = false;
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
      onInput={() => (typed.current = true)}
      onFocus={(event) => event.target.select()}
      onKeyDown={onKeyDown}
      onBlur={({ target }) => {
        if (settled.current) return;
        commit(target);
        dropDraft(target);
      }}
    />
  );
}
