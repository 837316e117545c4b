const MAX_EVENTS = 200;
const MAX_FACTS = 30;
const SERIES = { round_trip: 'Round trip', clock_error: 'Clock error', ghost_delay: 'Ghost delay', backlog: 'Backlog' };
/** Anything larger is no measurement, and a plot cannot scale to it. */
const MAX_SECONDS = 1e7;

export interface Report {
  note: string;
  /** Such as `os: Android`. */
  device: string[];
  at: number[];
  lines: { label: string; values: (number | null)[] }[];
  events: { at: number | null; text: string }[];
}

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value !== null ? (value as Fields) : {});
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const numberOf = (value: unknown): number | null =>
  typeof value === 'number' && Math.abs(value) < MAX_SECONDS ? Math.round(value * 1000) / 1000 : null;

/** Takes what it recognises from a playtester's report, which may be any JSON. */
export function readReport(json: string): Report {
  const report = fieldsOf(JSON.parse(json));
  const byTime = new Map<number, Fields>();
  for (const sample of listOf(report.samples)) {
    const at = numberOf(sample.at);
    if (at !== null) byTime.set(at, sample);
  }
  const at = [...byTime.keys()].sort((a, b) => a - b);
  return {
    note: textOf(report.note),
    device: Object.entries(fieldsOf(report.device))
      .filter(([, fact]) => typeof fact !== 'object')
      .slice(0, MAX_FACTS)
      .map(([name, fact]) => `${name}: ${fact}`),
    at,
    lines: Object.entries(SERIES).map(([key, label]) => ({
      label,
      values: at.map((time) => numberOf(byTime.get(time)?.[key])),
    })),
    events: listOf(report.events)
      .slice(-MAX_EVENTS)
      .map((event) => ({
        at: numberOf(event.at),
        text: [event.name, event.text].map(textOf).filter(Boolean).join(': '),
      }))
      .filter(({ text }) => text !== ''),
  };
}
