import { atMost, type Figure, percent } from '../support/figure.js';
import { loadServe, type ServeMeasures } from '../support/loaded-serve.js';

const [FEW, MANY] = [10, 100];
/** Long enough to hold the falls, the finishes and the results, which cost more than plain racing. */
const WHOLE_RACE = { seconds: 90 };

const faultsOf = ({ report }: ServeMeasures): number => report.strikes + report.statesLost;
const p99Of = ({ report }: ServeMeasures): number => report.relayMs?.p99 ?? Number.NaN;
const roomCostOf = ({ cores, report }: ServeMeasures): number => cores / report.rooms;

export async function measureRooms(): Promise<Figure[]> {
  const few = await loadServe(FEW, WHOLE_RACE);
  const many = await loadServe(MANY, WHOLE_RACE);
  const addedMs = p99Of(many) - p99Of(few);
  const both = (what: string, show: (measures: ServeMeasures) => string): Figure => ({
    what: `${MANY} rooms: ${what}`,
    ours: show(many),
    beside: `${FEW} rooms: ${show(few)}`,
  });
  return [
    {
      ...both('strikes, lost states', ({ report }) => `${report.strikes}, ${report.statesLost}`),
      target: { text: 'none', isMet: faultsOf(few) + faultsOf(many) === 0 },
    },
    {
      what: `${MANY} rooms: added to the relay p99 of ${FEW}`,
      ours: `${addedMs.toFixed(1)} ms`,
      target: atMost(addedMs, 20, '20 ms'),
    },
    { ...both('whole relay p99', (measures) => `${p99Of(measures)} ms`), target: atMost(p99Of(many), 20, '20 ms') },
    both('generator late p99', ({ report }) => `${report.generatorLateMs} ms`),
    {
      ...both('peak memory', ({ megabytes }) => `${megabytes.toFixed(0)} MB`),
      target: atMost(many.megabytes, 300, '300 MB'),
    },
    {
      ...both('CPU per room', (measures) => percent(roomCostOf(measures), 2)),
      target: atMost(roomCostOf(many) / roomCostOf(few), 1.2, `1.2× that of ${FEW}`),
    },
  ];
}
