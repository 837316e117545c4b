/**
 * All that protocol 2 lacks, and that a server or a client may lack too. A seat has those that both name in `hello`
 * and `welcome`. The text ends the sentence "The server does not support…".
 */
export const CAPABILITIES = {
  beat: 'sending pings and acknowledgements along with states',
  'course-2': 'all the settings of this course, and judges it by wider limits',
  profiles: 'player_data or classes',
  grid: 'a starting grid',
  events: 'send_event',
  splits: 'splits in results',
  'run-bots': 'bots that race recorded runs',
  passwords: 'passwords',
  rooms: 'quick match, spectators, hosts or a change of course',
  runs: 'leaderboards or runs',
  rewards: 'announcing a reward that was pending',
  bodies: 'a racer that changes its size, or that the game stops at its own goal',
  routes: "alternative gates, respawn points, or going back to the game's own flag",
  inputs: 'record_input',
};

export type Capability = keyof typeof CAPABILITIES;

export const ALL_CAPABILITIES = Object.keys(CAPABILITIES) as Capability[];
