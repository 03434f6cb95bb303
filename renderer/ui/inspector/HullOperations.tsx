import { Expand, Shrink, Spline, SquaresSubtract, SquaresUnite } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { offsetHulls, simplifyHulls } from '../../editor/hull-commands';
import { Button } from '../Button';
import { CommandButton } from '../CommandButton';
import { useSession } from '../context';
import { NumberField } from '../fields/numbers';

export function HullOperations(): ReactElement {
  const { editor } = useSession();
  const [amount, setAmount] = useState(4);
  return (
    <>
      <div className="subhead">
        <h3>Reshape</h3>
        <span>
          <CommandButton id="hull.union" icon={SquaresUnite} look="small" />
          <CommandButton id="hull.subtract" icon={SquaresSubtract} look="small" />
        </span>
      </div>
      <NumberField
        label="Amount"
        limits={[0.5, Infinity]}
        step={0.5}
        value={amount}
        onChange={(update) => {
          const next = update(amount);
          if (!(next > 0 && Number.isFinite(next))) return 'The amount must be above 0.';
          setAmount(next);
          return undefined;
        }}
      />
      <div className="button-row">
        <Button label="Inset" icon={Shrink} look="quiet" onClick={() => offsetHulls(editor, -amount)} />
        <Button label="Outset" icon={Expand} look="quiet" onClick={() => offsetHulls(editor, amount)} />
        <Button label="Simplify" icon={Spline} look="quiet" onClick={() => simplifyHulls(editor, amount)} />
      </div>
    </>
  );
}
