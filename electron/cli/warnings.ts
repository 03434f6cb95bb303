export function printWarnings(input: string, warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`gloam: warning: ${input}: ${warning}`);
}
