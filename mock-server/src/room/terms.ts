import type { Hello } from '../protocol/client-messages.js';

/** What the player who opens a race room decides for it. */
export type Terms = Pick<Hello, 'queue' | 'password' | 'minPlayers' | 'hostStarts' | 'layout'>;

export const NO_TERMS: Terms = { queue: '', password: '', minPlayers: 1, hostStarts: false, layout: 0 };

/** The names of a queue's rooms begin with this. A game puts it in the URL, so a proxy keeps them on one server. */
export const prefixOf = (queue: string): string => (queue === '' ? '' : `${queue}/`);
