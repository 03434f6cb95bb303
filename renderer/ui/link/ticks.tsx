import { useState, type ReactElement, type ReactNode } from 'react';
import { pickedTiles } from '../../../shared/formats/link/blocking';
import type { RuleChoices } from '../../../shared/formats/link/choices';
import type { SourceMap } from '../../../shared/formats/source-map';
import type { Rules } from '../../../shared/scene/schema';
import { blockGroups, isTicked, withTick, withTiles } from './block-options';
import { TilePicker } from './TilePicker';

/** A longer list is folded, but for what is ticked. */
const SHOWN_UNFOLDED = 6;

export interface RulesProps {
  source: SourceMap;
  choices: RuleChoices;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

interface Tick {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  /** Shown under it while it is ticked. */
  readonly details?: ReactNode;
}

export function Ticks({ title, ticks }: { title: string; ticks: readonly Tick[] }): ReactElement | null {
  const [unfolded, setUnfolded] = useState(false);
  // Or a row beyond the fold would vanish under the pointer that unticks it.
  const [first] = useState(() => new Set(ticks.filter(({ checked }) => checked).map(({ label }) => label)));
  if (ticks.length === 0) return null;
  const shown = ticks.filter(
    ({ label, checked }, index) => unfolded || index < SHOWN_UNFOLDED || checked || first.has(label),
  );
  return (
    <div role="group" aria-label={title}>
      <h4>{title}</h4>
      {shown.map(({ label, checked, onChange, details }) => (
        <div key={label}>
          <label className="row tick" title={label}>
            <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
            <span className="ellipsis">{label}</span>
          </label>
          {checked && details}
        </div>
      ))}
      {shown.length < ticks.length && (
        <button className="link-action more" onClick={() => setUnfolded(true)}>
          Show {ticks.length - shown.length} more
        </button>
      )}
    </div>
  );
}

export function BlockRules({ source, choices, rules, onChange }: RulesProps): ReactElement {
  const [first] = useState(rules.blocks);
  const listed = [...first, ...rules.blocks].filter(
    (rule) => rule.by !== 'tiles' || source.tilesets.every(({ name }) => name !== rule.tileset),
  );
  return (
    <section aria-label="What blocks light">
      <h3>What blocks light</h3>
      {blockGroups(choices, listed).map(({ title, options }) => (
        <Ticks
          key={title}
          title={title}
          ticks={options.map(({ label, rule }) => ({
            label,
            checked: isTicked(rules.blocks, rule),
            onChange: (checked) => onChange({ ...rules, blocks: withTick(rules.blocks, rule, checked) }),
          }))}
        />
      ))}
      <TilePicker
        source={source}
        startsOpen={first.length === 0 || first.some(({ by }) => by === 'tiles')}
        picked={(tileset) => pickedTiles(rules.blocks, tileset)}
        onPick={(...pick) => onChange({ ...rules, blocks: withTiles(rules.blocks, ...pick) })}
      />
    </section>
  );
}

export function ForegroundRules({ choices, rules, onChange }: RulesProps): ReactElement {
  const { foreground } = rules;
  const ticks = [...new Set([...choices.layers.toReversed(), ...foreground])].map((layer) => ({
    label: layer,
    checked: foreground.includes(layer),
    onChange: (checked: boolean) =>
      onChange({
        ...rules,
        foreground: checked ? [...foreground, layer] : foreground.filter((other) => other !== layer),
      }),
  }));
  return (
    <section aria-label="Foreground">
      <h3>Foreground</h3>
      <Ticks title="Layers drawn over the light" ticks={ticks} />
    </section>
  );
}
