import { LIVE_CHEAT_KINDS, parseCheat } from '../../mock-server/src/simulation/cheats/cheats.js';
import { LinkedBot, type Venue } from '../../mock-server/src/simulation/linked-bot.js';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import type { Random } from '../../mock-server/src/simulation/random.js';

const RACERS = 4;
const NETWORKS = ['lan', 'field', 'rough'].map(chooseNetwork);
const CHEAT_SHARE = 0.15;
const FAULTS_PER_RACE = 3;
const FAULTS_WITHIN_SECONDS = 25;
/** Longer than the server keeps a seat. */
const FOR_GOOD_SECONDS = 140;

/** Bots that race a few times in one room, with faults, and then go. */
export class Party {
  racesLeft: number;
  private readonly racers: LinkedBot[] = [];

  constructor(
    private readonly venue: Venue,
    private readonly random: Random,
    private readonly count: (what: string) => void,
  ) {
    this.racesLeft = this.pick([1, 2, 3, 4]);
    for (let seat = 0; seat < RACERS; seat++) this.addRacer();
  }

  get isGone(): boolean {
    return this.racers.length === 0;
  }

  raceStarted(): void {
    const { scheduler } = this.venue;
    for (let fault = 0; fault < FAULTS_PER_RACE; fault++) {
      scheduler.at(scheduler.now() + this.random.next() * FAULTS_WITHIN_SECONDS, () => this.isGone || this.strike());
    }
  }

  raceEnded(): void {
    if (--this.racesLeft > 0) this.count('rematches');
    else for (const racer of this.racers.splice(0)) this.dismiss(racer);
  }

  private strike(): void {
    const racer = this.pick(this.racers);
    const faults = {
      stalls: () => racer.link.stall(this.pick([0.5, 3, 10, 25])),
      cuts: () => racer.link.cut(this.pick([2, 8, 40])),
      leavers: () => {
        this.racers.splice(this.racers.indexOf(racer), 1);
        this.dismiss(racer);
        this.addRacer();
      },
      'malformed clients': () => this.sendNoise(),
    };
    const [name, apply] = this.pick(Object.entries(faults));
    this.count(name);
    apply();
  }

  /** Some go without a word. */
  private dismiss({ bot, link }: LinkedBot): void {
    if (this.random.next() < 0.25) link.cut(FOR_GOOD_SECONDS);
    bot.leave();
  }

  private addRacer(): void {
    const cheat = this.random.next() < CHEAT_SHARE ? parseCheat(this.pick(LIVE_CHEAT_KINDS)) : null;
    if (cheat) this.count('cheats');
    const name = `racer-${Buffer.from(this.random.bytes(4)).toString('hex')}`;
    const plan = { name, cheat, network: this.pick(NETWORKS) };
    this.racers.push(new LinkedBot(plan, this.venue, 'person', this.random.fork(name)));
  }

  /** A connection that sends random bytes, or nothing at all. */
  private sendNoise(): void {
    const { shaper, scheduler } = this.venue;
    const ignore = (): void => {};
    const connection = { send: ignore, sendUnreliable: ignore, close: ignore, drop: ignore, bufferedBytes: 0 };
    const listener = shaper.accept(connection, scheduler.now());
    const length = this.pick([0, 1, 40, 2000]);
    if (length > 0) listener.receive(this.random.bytes(length), scheduler.now());
  }

  private pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.random.next() * choices.length)] as T;
  }
}
