import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { TERRAIN_DEFAULTS } from '../../../shared/scene/defaults';
import { LIMITS } from '../../../shared/scene/limits';
import type { ScatterRule, TerrainSettings } from '../../../shared/scene/schema';
import { SPECIES_NAMES } from '../../../shared/world/species';
import { Button } from '../Button';
import { useSession } from '../context';
import { ChoiceField } from '../fields/choices';
import { FRACTION, NumberField, PairField } from '../fields/numbers';
import type { Binder } from '../inspector/binding';
import { bindPart } from './bindings';
import { SPECIES_CHOICES } from './choices';

function withRuleAdded({ scatter }: TerrainSettings): Partial<TerrainSettings> {
  const species = SPECIES_NAMES.find((name) => scatter.every((rule) => rule.species !== name)) ?? 'oak';
  return { scatter: [...scatter, { ...TERRAIN_DEFAULTS.rule, species }] };
}

function RuleFields({ bind: { key }, onRemove }: { bind: Binder<ScatterRule>; onRemove: () => void }): ReactElement {
  return (
    <>
      <ChoiceField
        label="Species"
        choices={SPECIES_CHOICES}
        action="Remove this rule"
        actionIcon={X}
        onAction={onRemove}
        {...key('species')}
      />
      <NumberField label="Per hectare" slider={[0, 500]} limits={[0, 1000]} step={5} {...key('density')} />
      <NumberField label="Cover" {...FRACTION} {...key('cover')} />
      <PairField label="Above water" axes={['≥', '≤']} step={0.1} pair={[key('minHeight'), key('maxHeight')]} />
      <NumberField label="Max slope" slider={[0, 90]} limits={[0, 90]} {...key('maxSlope')} />
    </>
  );
}

/** The rules by which trees grow where nobody planted them. */
export function ScatterFields({ bind }: { bind: Binder<TerrainSettings> }): ReactElement {
  const { editor } = useSession();
  const rules = bind.items[0].scatter;
  return (
    <>
      {rules.map((_, index) => (
        <div key={index} className="list-item" role="group" aria-label={`Rule ${index + 1}`}>
          <RuleFields
            bind={bindPart(
              editor,
              bind,
              ({ scatter }) => scatter[index],
              (rule, { scatter }) => ({ scatter: scatter.with(index, rule) }),
            )}
            onRemove={() => bind.commit(({ scatter }) => ({ scatter: scatter.toSpliced(index, 1) }))}
          />
        </div>
      ))}
      <div className="button-row">
        <Button
          label="Add a rule"
          icon={Plus}
          look="quiet"
          disabled={rules.length >= LIMITS.scatterRules}
          onClick={() => bind.commit(withRuleAdded)}
        />
      </div>
    </>
  );
}
