import type { Member } from './member.js';
import type { RoomOptions } from './options.js';
import type { Roster } from './roster.js';
import type { Terms } from './terms.js';

/** The server's bots join over links of their own, and take a moment to learn a course. */
const BOT_PATIENCE_SECONDS = 20;

/** Whose word starts a race without waiting for those who are not ready. */
type Order = 'host' | 'server';

const earliestFirst = (people: Member[]): number[] =>
  people.flatMap(({ readySince }) => readySince ?? []).sort((a, b) => a - b);

/** Decides when a lobby counts down, and who races. Bots never start a race. */
export class Starter {
  readonly minPlayers: number;
  private order: Order | null = null;
  /** The order that the last countdown obeyed. */
  private obeyed: Order | null = null;
  /** The racers of a restarted race, who need not say ready again. */
  private recalled: Member[] = [];
  private botsAwaitedSince: number | null = null;

  constructor(
    private readonly roster: Roster,
    private readonly terms: Pick<Terms, 'minPlayers' | 'hostStarts'>,
    private readonly options: RoomOptions,
  ) {
    this.minPlayers = Math.max(terms.minPlayers, options.minPlayers);
  }

  /** A host whose game has no way to give the word is not waited for. */
  get awaitsHost(): boolean {
    return this.terms.hostStarts && this.roster.host?.knowsRooms === true;
  }

  orderBy(order: Order): void {
    if (this.order !== 'server') this.order = order;
  }

  /** Those who race now are ready in the next lobby. */
  recall(): void {
    this.recalled = this.roster.entered;
  }

  /** The countdown was withdrawn, so its order still stands. */
  retry(): void {
    this.order ??= this.obeyed;
  }

  readyRecalled(now: number): void {
    for (const member of this.recalled.splice(0)) this.roster.setReady(member, true, now);
  }

  /** Those who are still loading, though somebody has been ready for as long as that may take. */
  overdueLoaders(since: number, now: number): Member[] {
    const loaders = this.roster.all.filter(({ isLoading, ref }) => isLoading && !ref.bot);
    const [firstReadyAt = now] = earliestFirst(this.roster.people);
    const { pauses, waits } = this.options;
    return loaders.filter(
      ({ joinedAt }) => pauses.countedSeconds(Math.max(since, firstReadyAt, joinedAt), now) >= waits.loadSeconds,
    );
  }

  /** Enters the racers and returns true, if a lobby that has waited `since` then should count down. */
  enterRacers(since: number, now: number): boolean {
    if (!this.isDue(since, now)) {
      this.botsAwaitedSince = null;
      return false;
    }
    this.botsAwaitedSince ??= now;
    if (this.lacksBots && now - this.botsAwaitedSince < BOT_PATIENCE_SECONDS) return false;
    for (const member of this.roster.all) member.entered = member.isReady || (member.ref.bot && !member.seat.refusal);
    this.obeyed = this.order;
    this.order = null;
    this.botsAwaitedSince = null;
    return true;
  }

  private get lacksBots(): boolean {
    const { botsPerRoom, roomSize } = this.options;
    const { all, people } = this.roster;
    const bots = all.filter(({ ref, seat }) => ref.bot && !seat.refusal);
    return bots.length < Math.min(botsPerRoom, roomSize - people.length);
  }

  private get playersNeeded(): number {
    if (this.order === null) return this.minPlayers;
    return this.order === 'host' ? this.options.minPlayers : 1;
  }

  private isDue(since: number, now: number): boolean {
    const { people, all } = this.roster;
    if (people.length === 0) return this.order !== null && all.some((bot) => bot.isReady);
    const ready = people.filter((person) => person.isReady);
    const enoughReadyAt = earliestFirst(ready)[this.playersNeeded - 1];
    if (enoughReadyAt === undefined || (this.awaitsHost && this.order === null)) return false;
    const { racers, waits, pauses } = this.options;
    const waited = pauses.countedSeconds(Math.max(since, enoughReadyAt), now);
    const overdue = this.overdueLoaders(since, now);
    // A late arrival still gets its time to load, and then its moment. A stream of them cannot hold the race for ever.
    const awaitsLoader = people.some(
      (person) => person.isLoading && person.seat.connection && !overdue.includes(person),
    );
    if (awaitsLoader && waited < 2 * waits.loadSeconds) return false;
    if (this.order !== null || (racers !== null && ready.length >= racers)) return true;
    const expected = people.filter(({ isLoading, isUnloaded }) => !isLoading && !isUnloaded);
    const isSettled = expected.every((person) => now - person.joinedAt >= waits.settleSeconds);
    if (ready.length === expected.length && isSettled) return true;
    return waited >= waits.readySeconds + (isSettled ? 0 : waits.settleSeconds);
  }
}
