// The contact sheet: one HTML file with a card for each level, that needs no other file and runs no script.
import { html, raw } from 'hono/html';
import { replaceFile } from '../writing';
import type { Report } from './batch';
import { describeCounts, describeExport } from './report';

export interface Card {
  readonly report: Report;
  readonly thumbnail: Uint8Array | undefined;
}

const STYLE = `
body { margin: 0; padding: 24px; background: #14151a; color: #e6e6ea; font: 14px/1.45 system-ui, sans-serif }
h1 { margin: 0; font-size: 20px }
header p, .facts { color: #9b9ca8 }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)); gap: 16px; align-items: start }
article { background: #1e2028; border: 1px solid #30323d; border-radius: 8px; overflow: hidden }
article > :not(img) { margin: 10px 12px; overflow-wrap: anywhere }
img { display: block; width: 100%; aspect-ratio: 16 / 9; object-fit: contain; background: #0b0b0e }
h2 { font-size: 14px }
ul { padding-left: 18px; max-height: 200px; overflow: auto }
summary { color: #f0c060; cursor: pointer }
.failed { border-color: #d0555a }
.failed p { color: #ff9c9f; white-space: pre-wrap }`;

function cardOf({ report, thumbnail }: Card): unknown {
  if (!report.ok)
    return html`<article class="failed">
      <h2>${report.input}</h2>
      <p>${report.error}</p>
    </article>`;
  const { input, notes, warnings } = report;
  const picture = thumbnail && `data:image/png;base64,${Buffer.from(thumbnail).toString('base64')}`;
  const count = `${warnings.length} ${warnings.length === 1 ? 'warning' : 'warnings'}`;
  const list = warnings.map(({ message }) => html`<li>${message}</li>`);
  return html`<article>
    ${picture && html`<img alt="The baked light of ${input}" src="${picture}" />`}
    <h2>${input}</h2>
    ${[describeExport(report), ...notes].map((fact) => html`<p class="facts">${fact}</p>`)}
    ${
      list.length > 0 &&
      html`<details>
        <summary>${count}</summary>
        <ul>
          ${list}
        </ul>
      </details>`
    }
  </article>`;
}

/** Failures come first. */
export async function writeSheet(path: string, cards: readonly Card[]): Promise<void> {
  const sorted = cards.toSorted((a, b) => Number(a.report.ok) - Number(b.report.ok));
  const page = await html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <title>Baked levels</title>
      ${raw(`<style>${STYLE}</style>`)}
      <header>
        <h1>Baked levels</h1>
        <p>${describeCounts(cards.map(({ report }) => report))}. Pictures show ambient and baked light, without art.</p>
      </header>
      <main>${sorted.map(cardOf)}</main>
    </html>`;
  await replaceFile(path, `${page}\n`);
}
