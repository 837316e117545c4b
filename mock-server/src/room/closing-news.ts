import type { ServerMessage } from '../protocol/server-messages.js';
import type { Race } from '../race/race.js';
import type { Member } from './member.js';
import type { ToldResults } from './observer.js';
import { splitsFor } from './standings.js';

type Results = Extract<ServerMessage, { type: 'results' }>['results'];

/** What the members are told between the first finish and the results. */
export class ClosingNews {
  private readonly toldCutOff = new WeakMap<Member, number>();
  /** How many were still out when it was last sent the results so far. */
  private readonly toldOut = new WeakMap<Member, number>();

  constructor(
    private readonly race: Race,
    private readonly members: ReadonlyMap<number, Member>,
    private readonly forWire: (racers: ToldResults['racers']) => Results,
  ) {}

  advance(): void {
    const { race } = this;
    const time = race.cutOffAt;
    if (time === null || race.report) return;
    const all = [...this.members.values()];
    const out = all.filter(({ seat }) => race.refereeOf(seat.id)?.outcome === 'racing');
    if (out.length === 0) return;
    const awaitsOnlyLinks = out.every(({ away }) => away);
    let soFar: ToldResults['racers'] | undefined;
    for (const member of all) {
      if (member.ref.bot) continue;
      if (this.toldCutOff.get(member) !== time) member.seat.send({ type: 'cutOff', time });
      this.toldCutOff.set(member, time);
      if (!awaitsOnlyLinks || member.away || this.toldOut.get(member) === out.length) continue;
      this.toldOut.set(member, out.length);
      // Nothing is earned before the race has ended.
      soFar ??= race
        .results()
        .map((result) => ({ ...result, rewarded: false, rewardPending: false, verification: '' as const }));
      member.seat.send(splitsFor(soFar)(member.seat.id));
      member.seat.send({ type: 'provisional', results: this.forWire(soFar) });
    }
  }
}
