// Paths as map files write them: relative to the file, or absolute, with either kind of slash.

/** With its final slash; empty for a bare name. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** The path that `file` means by `reference`, in the terms of `file`'s own path, with forward slashes. */
export function pathFrom(file: string, reference: string): string {
  const forward = reference.replaceAll('\\', '/');
  const rootOf = (path: string): string => /^(\/\/?|[a-z]:\/)/i.exec(path)?.[0] ?? '';
  const whole = rootOf(forward) ? forward : folderOf(file) + forward;
  const root = rootOf(whole);
  const steps: string[] = [];
  for (const step of whole.slice(root.length).split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return root + steps.join('/');
}
