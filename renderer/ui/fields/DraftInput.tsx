import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';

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
  const [draft, setDraft] = useState<string>();
  const [refused, setRefused] = useState(false);
  /** Set during the blur that Enter or Escape causes, which must commit nothing. */
  const settled = useRef(false);

  function commit(): boolean {
    const reason = draft === undefined || draft === value ? undefined : onCommit(draft);
    onRefusal(reason);
    setRefused(reason !== undefined);
    return reason === undefined;
  }

  function dropDraft(): void {
    setDraft(undefined);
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
      else if (!commit()) return input.focus();
      dropDraft();
    } else if (onStep && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      event.preventDefault();
      dropDraft();
      onStep((event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1));
    }
  }

  return (
    <input
      className="input"
      aria-label={label}
      aria-invalid={refused}
      spellCheck={false}
      autoComplete="off"
      placeholder={placeholder}
      list={list}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onFocus={(event) => event.target.select()}
      onKeyDown={onKeyDown}
      onBlur={() => {
        if (settled.current) return;
        commit();
        dropDraft();
      }}
    />
  );
}
