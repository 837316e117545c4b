const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000 };
const AGE = /^(\d{1,5}(?:\.\d+)?) ?([mhd])$/;
const DATE = /^(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

export const MOMENT_HELP = 'Give an age such as 90m, 12h or 7d, or a date such as 2026-03-14 or "2026-03-14 18:00".';

/** As ISO 8601 in UTC, or null if it is no moment. A date without a zone is in this machine's. */
export function parseMoment(text: string, nowMs = Date.now()): string | null {
  const [, amount, unit = ''] = AGE.exec(text.trim()) ?? [];
  if (amount) return new Date(nowMs - Number(amount) * (UNIT_MS[unit] ?? 0)).toISOString();
  const [, year, month, day, time = '00:00', zone = ''] = DATE.exec(text.trim()) ?? [];
  const date = `${year}-${month}-${day}`;
  // Node would read 30 February as 2 March.
  if (new Date(date).toJSON()?.slice(0, 10) !== date) return null;
  const moment = new Date(`${date}T${time}${zone}`).toJSON();
  return moment && /^\d{4}-/.test(moment) ? moment : null;
}
