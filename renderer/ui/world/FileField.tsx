import { FolderOpen, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../Button';
import { Field } from '../fields/Field';
import { MIXED, type Shown } from '../fields/value';
import { imageName } from '../wording';

interface FileFieldProps {
  label: string;
  path: Shown<string | undefined>;
  /** What stands in while there is no file. */
  placeholder?: string;
  error: string | undefined;
  onChoose: () => unknown;
  onRemove?: () => unknown;
}

export function FileField({ label, path, placeholder, error, onChoose, onRemove }: FileFieldProps): ReactElement {
  const named = path !== MIXED && path !== undefined;
  const noun = label.toLowerCase();
  return (
    <Field label={label} error={error}>
      <span className={named ? 'ellipsis spacer' : 'ellipsis spacer muted'} title={named ? path : undefined}>
        {named ? imageName(path) : path === MIXED ? 'Mixed' : placeholder}
      </span>
      {named && onRemove && <Button label={`Remove the ${noun}`} icon={X} look="small" onClick={onRemove} />}
      <Button label={`Choose the ${noun}`} icon={FolderOpen} look="small" onClick={onChoose} />
    </Field>
  );
}
