import { Plus, X } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef, useState, type ReactElement } from 'react';
import type { Json } from '../../../shared/scene/schema';
import { Button } from '../Button';
import { SwitchField } from '../fields/choices';
import { ColorField } from '../fields/ColorField';
import { DraftInput } from '../fields/DraftInput';
import { useRefusal } from '../fields/Field';
import { NumberField } from '../fields/numbers';
import { steady } from '../fields/steady';
import { TextField } from '../fields/text';
import { MIXED, type Binding, type Shown } from '../fields/value';
import type { Binder } from './binding';
import { BLANKS, listProperties, readProperty, withoutProperty, withProperty, withRenamedProperty } from './properties';
import type { Properties, PropertyType } from './properties';

interface Owner {
  readonly properties?: Properties;
}

const ROWS_AT_A_TIME = 24;
const TYPES = { text: 'Text', number: 'Number', boolean: 'Boolean', colour: 'Colour' } as const;

interface ValueProps<Value> {
  bind: Binder<Value>;
  name: string;
  type: Shown<PropertyType>;
}

function PropertyValue<Value extends Owner>({ bind, name, type }: ValueProps<Value>): ReactElement {
  const { value, onChange } = bind.derived(
    ({ properties }) => readProperty(properties, name),
    (next, { properties }) => ({ properties: withProperty(properties, name, next ?? null) }) as Partial<Value>,
  );
  /** Every owner that has the property has it with the type of `blank`; the others start from `blank`. */
  const typed = <T extends Json>(blank: T): Binding<T> & { label: string; bare: true } => ({
    label: `Value of ${name}`,
    bare: true,
    value: value as Shown<T>,
    onChange: (update, phase) => onChange((old) => update((old ?? blank) as T), phase),
  });
  if (type === 'text') return <TextField {...typed<string>(BLANKS.text)} />;
  if (type === 'number') return <NumberField {...typed<number>(BLANKS.number)} />;
  if (type === 'boolean') return <SwitchField {...typed<boolean>(BLANKS.boolean)} />;
  if (type === 'colour') return <ColorField {...typed<string>(BLANKS.colour)} />;
  const text = value === MIXED ? 'Mixed' : JSON.stringify(value).slice(0, 400);
  return (
    <span className="ellipsis muted" title={`Kept as it is: ${text}`}>
      {text}
    </span>
  );
}

const nameLabel = (name: string): string => `Name of ${name}`;

const AddMenu = steady(function AddMenu({ add }: { add: (type: keyof typeof TYPES) => string }): ReactElement {
  const added = useRef<string>(undefined);
  const trigger = useRef<HTMLButtonElement>(null);

  /** A new property wants a name, and typing one must not fire tool keys. */
  function focusName(event: Event): void {
    const label = added.current && CSS.escape(nameLabel(added.current));
    added.current = undefined;
    const box = label
      ? trigger.current?.closest('.section-body')?.querySelector<HTMLElement>(`[aria-label=${label}]`)
      : null;
    if (!box) return;
    event.preventDefault();
    box.focus();
  }
  return (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger ref={trigger} className="icon-button small" aria-label="Add property" title="Add property">
        <Plus size={14} strokeWidth={1.75} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4} onCloseAutoFocus={focusName}>
          {(Object.keys(TYPES) as (keyof typeof TYPES)[]).map((type) => (
            <DropdownMenu.Item key={type} className="menu-item" onSelect={() => (added.current = add(type))}>
              {TYPES[type]}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
});

export function PropertyFields<Value extends Owner>({ bind }: { bind: Binder<Value> }): ReactElement {
  const [error, setError] = useRefusal(null);
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const types = listProperties(bind.items);

  function change(update: (properties: Properties) => Properties): string | undefined {
    return bind.commit(({ properties }) => ({ properties: update(properties) }) as Partial<Value>);
  }

  function add(type: keyof typeof BLANKS): string {
    let name: string = type;
    for (let n = 2; types.has(name); n++) name = `${type}${n}`;
    setError(change((properties) => withProperty(properties, name, BLANKS[type])));
    return name;
  }

  function rename(from: string, to: string): string | undefined {
    if (to === from) return undefined;
    if (to === '') return 'A property needs a name.';
    if (types.has(to)) return `There already is a property called "${to}".`;
    return change((properties) => withRenamedProperty(properties, from, to));
  }

  return (
    <>
      <div className="subhead">
        <h3>Custom properties</h3>
        <AddMenu add={add} />
      </div>
      {/* Keyed by place, so that renaming a property keeps the focus that Tab has just moved to its value. */}
      {[...types].slice(0, shown).map(([name, type], index) => (
        <div className="property" key={index}>
          <DraftInput
            label={nameLabel(name)}
            value={name}
            onCommit={(text) => rename(name, text.trim())}
            onRefusal={setError}
          />
          <PropertyValue bind={bind} name={name} type={type} />
          <Button
            label={`Remove ${name}`}
            icon={X}
            look="small"
            onClick={() => setError(change((properties) => withoutProperty(properties, name)))}
          />
        </div>
      ))}
      {types.size > shown && (
        <button className="button" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          Show more ({types.size - shown} left)
        </button>
      )}
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
