import { parentPort, workerData } from 'node:worker_threads';
import { takeRaces } from './series.js';

parentPort?.postMessage(takeRaces(workerData.series, workerData.taken));
