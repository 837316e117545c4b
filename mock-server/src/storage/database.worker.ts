import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Connection } from './connection.js';
import type { Served } from './database-thread.js';
import type { StorageFault } from './fault.js';
import type { ArgumentsOf } from './operations.js';

/** A write that is still locked out is tried again, so this only sets how soon the lock is reported. */
const LOCK_WAIT_MS = 1000;

const connection = new Connection(workerData, LOCK_WAIT_MS);
const port = parentPort as MessagePort;
const served: Served = {
  ask: (name, args) =>
    connection.ask(name, ...(args as ArgumentsOf<typeof name>)).then(
      (answer) => ({ answer }),
      ({ trouble }: StorageFault) => ({ trouble }),
    ),
};

createBirpc(served, { post: (data) => port.postMessage(data), on: (hear) => port.on('message', hear) });
