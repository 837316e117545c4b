import { expect, test } from 'vitest';
import { DEFAULT_STALL_CREDIT_SECONDS } from '../../mock-server/src/referee/official-time.js';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { gainOf, racersOver, wronged } from './races.js';

const MOVEMENT_CHEATS = {
  teleport: ['distance'],
  speed: ['speed', 'distance'],
  'speed:1.2': ['speed', 'distance'],
  hover: ['flight'],
  fly: ['flight', 'impulses', 'surfaces'],
  'air-jump': ['flight', 'surfaces'],
  'wall-clip': ['surfaces'],
  'respawn-ahead': ['respawn'],
};
const FIRST_CLOCK_STRIKE_SECONDS = { clock: 1.2, 'clock:1.1': 6, 'clock:1.02': 32 };
const TIME_CHEATS = ['forged-time', 'banked-time', 'slow-motion'];
/** Reports are rounded to a millisecond, and a sent position to 4 mm. */
const ROUNDING_SECONDS = 0.003;

/** The table of docs/reference/simulation.md, as tests over so many seeds. */
export function testRefereeTable(seeds) {
  const byCheat = (racers, cheat) => {
    const runs = racers.filter((racer) => racer.cheat === cheat);
    expect(runs).toHaveLength(seeds);
    return runs;
  };

  test('protocol 1 disqualifies all eight honest bots in the typical race on field', () => {
    const racers = racersOver(seeds, { bots: 8, network: 'field', protocol: 1 });
    const seedsWithFinisher = new Set(racers.filter(({ outcome }) => outcome === 'finished').map(({ seed }) => seed));
    expect(seedsWithFinisher.size).toBeLessThan(seeds / 2);
    expect(racers.filter(({ strikes }) => strikes === 3).length).toBeGreaterThan(0.9 * racers.length);
  });

  test('protocol 1 fails only with both the skew and the stalls', () => {
    const field = chooseNetwork('field');
    const onlySkew = { ...field, createPath: () => ({ up: (now) => now + 0.03, down: (now) => now + 0.03 }) };
    const onlyStalls = { ...field, clockSkewSeconds: 0 };
    for (const network of [onlySkew, onlyStalls]) {
      expect(wronged(racersOver(Math.ceil(seeds / 10), { bots: 8, network, protocol: 1 }))).toEqual([]);
    }
  });

  test('on field, every honest bot finishes with no violation, within 0.1 s of the truth', () => {
    const racers = racersOver(seeds, { bots: 8, network: 'field' });
    expect(wronged(racers)).toEqual([]);
    expect(racers.filter((racer) => Math.abs(gainOf(racer)) > 0.1)).toEqual([]);
    expect(racers.some(({ falls }) => falls > 0)).toBe(true);
  });

  test('every movement cheat and fast clock is disqualified, by the check that it breaks', () => {
    const cheats = [...Object.keys(MOVEMENT_CHEATS), ...Object.keys(FIRST_CLOCK_STRIKE_SECONDS)];
    const racers = racersOver(seeds, { bots: 0, network: 'field', cheats });
    for (const [cheat, checks] of Object.entries(MOVEMENT_CHEATS)) {
      const runs = byCheat(racers, cheat);
      expect(runs.filter(({ outcome }) => outcome !== 'disqualified')).toEqual([]);
      expect(runs.filter(({ violations }) => !violations.some(({ check }) => checks.includes(check)))).toEqual([]);
    }
    for (const [cheat, limit] of Object.entries(FIRST_CLOCK_STRIKE_SECONDS)) {
      const isCaught = ({ firstStrikeAt, violations }) => violations[0]?.check === 'clock' && firstStrikeAt <= limit;
      expect(byCheat(racers, cheat).filter((racer) => !isCaught(racer))).toEqual([]);
    }
    expect(byCheat(racers, 'clock').filter(({ outcome }) => outcome !== 'disqualified')).toEqual([]);
  });

  test('a skipper is told its gate and does not finish, and no trick with time beats the physics', () => {
    const racers = racersOver(seeds, { bots: 0, network: 'field', cheats: ['skip', ...TIME_CHEATS] });
    const isTold = ({ outcome, strikes, missed }) => outcome === 'dnf' && strikes === 0 && missed.length > 0;
    expect(byCheat(racers, 'skip').filter((racer) => !isTold(racer))).toEqual([]);
    for (const cheat of TIME_CHEATS) {
      const most = cheat === 'forged-time' ? 0.1 : DEFAULT_STALL_CREDIT_SECONDS;
      const isFair = (racer) =>
        racer.outcome === 'finished' && gainOf(racer) <= most && racer.time >= racer.simTime - ROUNDING_SECONDS;
      expect(byCheat(racers, cheat).filter((racer) => !isFair(racer))).toEqual([]);
    }
  });

  test.each([
    ['mild', 0.99],
    ['rough', 0.99],
    // Their stalls outlast the stall credit, so a finish may rightly lose time.
    ['brutal', 0.5],
    ['tunnel', 0.5],
    ['handover', 0.99],
  ])('on %s, every honest bot finishes with no violation', (network, closeShare) => {
    const racers = racersOver(Math.ceil(seeds / 10), { bots: 8, network });
    expect(wronged(racers)).toEqual([]);
    expect(racers.filter((racer) => gainOf(racer) > 0.1)).toEqual([]);
    expect(racers.filter((racer) => gainOf(racer) < -0.11 && racer.reason === '')).toEqual([]);
    const close = racers.filter((racer) => Math.abs(gainOf(racer)) <= 0.1);
    expect(close.length).toBeGreaterThanOrEqual(Math.floor(closeShare * racers.length));
  });
}
