import type { Command } from 'commander';
import { MAX_ROOM_SIZE } from '../protocol/limits.js';
import { DEFAULT_CUT_OFF } from '../race/cut-off.js';
import { DEFAULT_WAITS, LONGEST_WAIT_SECONDS, SHORTEST_COUNTDOWN_SECONDS } from '../room/waits.js';
import { decimalNumber, wholeNumber } from './arguments.js';

const wait = decimalNumber(0, LONGEST_WAIT_SECONDS);
const names = (text: string): string[] => text.split(',').map((name) => name.trim());

export function addRoomOptions(serve: Command): void {
  const { settleSeconds, readySeconds, loadSeconds, countdownSeconds, resultsSeconds } = DEFAULT_WAITS;
  const countdown = decimalNumber(SHORTEST_COUNTDOWN_SECONDS, LONGEST_WAIT_SECONDS);
  serve
    .option('--min-players <n>', 'start no race with fewer people', wholeNumber(1, MAX_ROOM_SIZE))
    .option('--playlist <names>', 'the courses that every room races in turn, with commas between them', names)
    .option('--join-wait <seconds>', 'wait for more players after one joins', wait, settleSeconds)
    .option('--ready-wait <seconds>', 'wait for a player who is not ready', wait, readySeconds)
    .option('--load-wait <seconds>', 'wait for a player who is loading the course', wait, loadSeconds)
    .option('--countdown <seconds>', 'the shortest countdown', countdown, countdownSeconds)
    .option('--results-wait <seconds>', 'from the results to the next lobby', wait, resultsSeconds)
    .option('--cut-off <seconds>', 'the least time to finish after the winner', wait, DEFAULT_CUT_OFF.leastSeconds)
    .option(
      '--cut-off-share <share>',
      "or this share of the winner's time",
      decimalNumber(0, 100),
      DEFAULT_CUT_OFF.share,
    );
}
