import type { PackedCourse } from '../../course/packed-course.js';
import type { Role } from '../../seats/connection.js';
import type { Bot } from '../bot/bot.js';
import type { Cheat } from '../cheats/cheats.js';
import type { Part } from '../runs/casting.js';

export interface BotOrder {
  name: string;
  cheat: Cheat | null;
  room: string;
  course: PackedCourse;
  clockSkewSeconds: number;
  seed: number;
  part?: Part | null;
}

/** What passes over one of a bot's connections, which `line` numbers. Null bytes close it. */
export interface Traffic {
  type: 'traffic';
  line: number;
  bytes: Uint8Array | null;
}

export type ToBots =
  | { type: 'seat'; bot: number; order: BotOrder }
  | { type: 'cast'; bot: number; part: Part | null }
  | { type: 'leave'; bot: number }
  | Traffic;

export type FromBots =
  | { type: 'dial'; bot: number; line: number; role: Role | undefined }
  | { type: 'seated'; bot: number; racerId: number }
  | { type: 'failed'; bot: number; failure: NonNullable<Bot['failure']> }
  | { type: 'error'; error: unknown }
  | Traffic;

/** With a copy of the bytes, since a view would take its whole buffer along. */
export const traffic = (line: number, bytes: Uint8Array | null): Traffic => ({
  type: 'traffic',
  line,
  bytes: bytes && new Uint8Array(bytes),
});
