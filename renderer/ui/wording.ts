/** "1 light", "1,200 lights". */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function fileSize(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The last part of a scene's image path, which always has forward slashes. */
export function imageName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** A command's key, as this system's keyboards print it. */
export function keyName(key: string): string {
  return key.replace('Arrow', '').replace('Mod', navigator.userAgent.includes('Macintosh') ? 'Cmd' : 'Ctrl');
}
