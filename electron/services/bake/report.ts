// A batch's results in words, for the terminal and the contact sheet.
import type { BakeResult } from './bake';
import type { Report } from './batch';

/** Such as `256 pages, 140.2 MB, 252 reused`. */
export function describeExport({ pages, bytes, reused, unchanged }: BakeResult): string {
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
  const saving = unchanged ? ', unchanged' : reused > 0 ? `, ${reused} reused` : '';
  return `${pages} ${pages === 1 ? 'page' : 'pages'}, ${size}${saving}`;
}

export function countReports(reports: readonly Report[]): Record<'baked' | 'unchanged' | 'stale' | 'failed', number> {
  const counts = { baked: 0, unchanged: 0, stale: 0, failed: 0 };
  for (const report of reports) {
    if (report.ok) counts[report.unchanged ? 'unchanged' : 'baked']++;
    else counts[report.stale ? 'stale' : 'failed']++;
  }
  return counts;
}

/** Such as `3 baked, 196 unchanged, 1 failed`. */
export function describeCounts(reports: readonly Report[]): string {
  const counts = Object.entries(countReports(reports)).filter(([, count]) => count > 0);
  return counts.map(([state, count]) => `${count} ${state}`).join(', ') || 'No levels';
}
