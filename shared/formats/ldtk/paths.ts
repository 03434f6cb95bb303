/** The path of what `file` calls `relative`. */
export function besideFile(file: string, relative: string): string {
  const wanted = relative.replaceAll('\\', '/');
  if (/^(\/|[a-z]:\/)/i.test(wanted)) return wanted;
  const parts = file.split('/').slice(0, -1);
  for (const part of wanted.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}
