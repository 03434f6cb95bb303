import { useState, type ReactElement } from 'react';
import { availablePresets } from '../../../shared/scene/presets';
import type { LightRule } from '../../../shared/scene/schema';
import { useEditorState } from '../context';
import { ChoiceField } from '../fields/choices';
import { DraftInput } from '../fields/DraftInput';
import { Field } from '../fields/Field';
import { Ticks, type RulesProps } from './ticks';
import { TilePicker } from './TilePicker';

const NEW_LIGHT = { preset: 'torch', radiusScale: 1 };

function labelOf({ class: name, tileset, tile }: LightRule): string {
  const parts = [name, tile === undefined ? undefined : `Tile ${tile}`, tileset && `“${tileset}”`];
  return parts.filter(Boolean).join(' of ');
}

interface LightFieldsProps {
  rule: LightRule;
  properties: readonly string[];
  onChange: (rule: LightRule) => void;
}

function LightFields({ rule, properties, onChange }: LightFieldsProps): ReactElement {
  const presets = availablePresets(useEditorState((state) => state.scene));
  const [error, setError] = useState<string>();
  const choice = (
    label: string,
    key: 'preset' | 'colorProperty' | 'radiusProperty',
    choices: (readonly [string | undefined, string])[],
  ): ReactElement => (
    <ChoiceField
      label={label}
      choices={choices}
      value={rule[key]}
      onChange={(update) => void onChange({ ...rule, [key]: update(rule[key]) })}
    />
  );
  const sources = [[undefined, 'The preset'] as const, ...properties.map((name) => [name, name] as const)];

  function setScale(text: string): string | undefined {
    const radiusScale = Number(text);
    if (!(radiusScale > 0 && radiusScale <= 1e6)) return 'Enter a number above 0, up to a million';
    onChange({ ...rule, radiusScale });
    return undefined;
  }

  return (
    <div className="light-rule" role="group" aria-label={`${labelOf(rule)} light`}>
      {choice(
        'Preset',
        'preset',
        presets.map(({ id, name }) => [id, name || id]),
      )}
      {properties.length > 0 && choice('Colour from', 'colorProperty', sources)}
      {properties.length > 0 && choice('Radius from', 'radiusProperty', sources)}
      {rule.radiusProperty && (
        <Field label="Radius times" error={error}>
          <DraftInput label="Radius times" value={String(rule.radiusScale)} onCommit={setScale} onRefusal={setError} />
        </Field>
      )}
    </div>
  );
}

export function LightRules({ choices, rules, onChange, source }: RulesProps): ReactElement {
  const { lights } = rules;
  // Unticking a rule and ticking it again brings back its settings.
  const [remembered, setRemembered] = useState<readonly LightRule[]>([]);
  const classes = [...choices.objectClasses.map(({ name }) => name), ...choices.tileClasses];
  const offered = [...classes.map((name) => ({ class: name, ...NEW_LIGHT })), ...remembered, ...lights];

  function propertiesOf(rule: LightRule): string[] {
    const tileset = source.tilesets.find(({ name }) => name === rule.tileset)?.id;
    const tiles = source.tiles.filter((facts) =>
      rule.class === undefined
        ? facts.tileset === tileset && facts.tile === rule.tile
        : facts.classes.includes(rule.class),
    );
    const ofObjects = choices.objectClasses.find(({ name }) => name === rule.class)?.properties ?? [];
    return [...new Set([...ofObjects, ...tiles.flatMap(({ properties }) => Object.keys(properties))])];
  }

  const setLights = (next: readonly LightRule[]): void => onChange({ ...rules, lights: next });
  const without = (rule: LightRule): LightRule[] => lights.filter((other) => labelOf(other) !== labelOf(rule));
  const add = (rule: LightRule): void => setLights([...without(rule), rule]);
  const ticks = [...new Map(offered.map((rule) => [labelOf(rule), rule]))].map(([label, rule]) => {
    const checked = lights.includes(rule);
    const replace = (next: LightRule): void => setLights(lights.map((other) => (other === rule ? next : other)));
    function tick(wanted: boolean): void {
      if (wanted) return add(rule);
      setRemembered([...remembered, rule]);
      setLights(without(rule));
    }
    const details = checked && <LightFields rule={rule} properties={propertiesOf(rule)} onChange={replace} />;
    return { label, checked, onChange: tick, details };
  });

  function pickTiles(tileset: string, tiles: readonly number[], wanted: boolean): void {
    const picks = tiles.map((tile): LightRule => ({ tileset, tile, ...NEW_LIGHT }));
    const [changed, present] = [picks, lights].map((list) => new Set(list.map(labelOf)));
    if (wanted) setLights([...lights, ...picks.filter((rule) => !present?.has(labelOf(rule)))]);
    else setLights(lights.filter((rule) => !changed?.has(labelOf(rule))));
  }

  return (
    <section aria-label="What gives light">
      <h3>What gives light</h3>
      <TilePicker
        source={source}
        startsOpen={false}
        picked={(name) => lights.flatMap(({ tileset, tile }) => (tileset === name && tile !== undefined ? [tile] : []))}
        onPick={pickTiles}
      />
      <Ticks title="Objects, entities and tiles" ticks={ticks} />
    </section>
  );
}
