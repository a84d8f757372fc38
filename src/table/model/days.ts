export const DAY_MS = 24 * 60 * 60 * 1000;

/** The date in UTC, so that a day is the same one everywhere. */
export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dayBefore(day: string): string {
  return dayAt(Date.parse(day) - DAY_MS);
}

export function seedOfDay(day: string): string {
  return `daily/${day}`;
}
