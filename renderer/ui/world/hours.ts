/** An hour of the day as a clock shows it: 18.5 is "18:30". */
export function clockText(hour: number): string {
  const minutes = Math.round(hour * 60);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** Reads "18:30" or "18.5". */
export function parseHour(text: string): number | undefined {
  const [, hours, minutes = '0'] = /^\s*(\d+(?:\.\d+)?)(?::([0-5]\d))?\s*$/.exec(text) ?? [];
  const hour = Number(hours) + Number(minutes) / 60;
  return hour <= 24 ? Number(hour.toFixed(4)) : undefined;
}
