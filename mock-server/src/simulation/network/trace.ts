import { InputError } from '../../text/input-error.js';
import { CELLULAR_DELAY_SECONDS, type Channel, type Network } from './network.js';

/** The milliseconds at which a packet may cross, in order. It loops at the last one. */
export type Trace = readonly number[];

const PACKET_BYTES = 1500;
/** IP, TCP and WebSocket headers. */
const HEADER_BYTES = 58;

/** Reads Mahimahi's format, with blank lines and `#` or `//` comments. `file` is for the errors. */
export function parseTrace(text: string, file: string): Trace {
  const trace: number[] = [];
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    const value = line.replace(/(#|\/\/).*/, '').trim();
    if (value === '') continue;
    const place = `${file}:${index + 1}`;
    if (!/^\d{1,12}$/.test(value)) {
      const shown = JSON.stringify(value.slice(0, 40));
      throw new InputError(`${place}: ${shown} is not a whole number. A trace has one millisecond on each line.`);
    }
    const previous = trace.at(-1) ?? 0;
    if (Number(value) < previous) {
      throw new InputError(`${place}: ${value} comes after ${previous}. Put the milliseconds in rising order.`);
    }
    trace.push(Number(value));
  }
  if (!trace.at(-1)) throw new InputError(`${file}: the trace has no length. It needs a millisecond above 0.`);
  return trace;
}

const periodOf = (trace: Trace): number => trace.at(-1) as number;

/** Slots are counted on through the loops. */
function slotTime(trace: Trace, slot: number): number {
  return Math.floor(slot / trace.length) * periodOf(trace) + (trace[slot % trace.length] as number);
}

function firstSlotFrom(trace: Trace, ms: number): number {
  let low = Math.max(0, Math.ceil(ms / periodOf(trace)) - 1) * trace.length;
  let high = low + trace.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (slotTime(trace, middle) < ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** `zero` is the server time at which the trace began. */
function traceChannel(trace: Trace, zero: number): Channel {
  let slot = 0;
  let usedBytes = 0;
  return (now, bytes) => {
    const ms = (now - zero) * 1000;
    if (slotTime(trace, slot) < ms) {
      slot = firstSlotFrom(trace, ms);
      usedBytes = 0;
    }
    // Messages that queue for one slot share a packet.
    if (usedBytes === 0) usedBytes = HEADER_BYTES;
    for (usedBytes += bytes; usedBytes > PACKET_BYTES; usedBytes -= PACKET_BYTES - HEADER_BYTES) slot++;
    return zero + slotTime(trace, slot) / 1000 + CELLULAR_DELAY_SECONDS;
  };
}

export function traceNetwork(name: string, up: Trace, down: Trace): Network {
  return {
    name,
    clockSkewSeconds: 0,
    createPath(random, now) {
      // One offset for both, since a pair was recorded on one drive.
      const zero = now - random.between(0, Math.max(periodOf(up), periodOf(down))) / 1000;
      return { up: traceChannel(up, zero), down: traceChannel(down, zero) };
    },
  };
}
