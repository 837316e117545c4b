// A second writer of the inputs' format, for cheats and for damaged files.
import { deflateSync } from 'node:zlib';
import { ByteWriter } from '../../mock-server/src/protocol/bytes.js';
import { INPUTS_VERSION } from '../../mock-server/src/protocol/limits.js';
import { INPUTS_MAGIC, type Inputs, type Track } from '../../mock-server/src/verify/inputs.js';

const bitsOf = (value: number): number => new Int32Array(Float32Array.of(value).buffer)[0] ?? 0;

function writeTrack(writer: ByteWriter, { steps, values }: Track): void {
  const [gaps, differences] = [new ByteWriter(), new ByteWriter()];
  for (const [at, step] of steps.entries()) {
    gaps.uint(step - (steps[at - 1] ?? 0));
    differences.int((values[at] ?? 0) - (values[at - 1] ?? 0));
  }
  writer.blob(gaps.take());
  writer.blob(differences.take());
}

export const sealInputs = (body: Uint8Array): Buffer =>
  Buffer.concat([Buffer.from(INPUTS_MAGIC), Buffer.of(INPUTS_VERSION), deflateSync(body)]);

export function encodeInputs(inputs: Inputs): Buffer {
  const writer = new ByteWriter();
  for (const count of [inputs.steps, inputs.countdownSteps]) writer.uint(count);
  for (const text of [inputs.scene, inputs.client]) writer.text(text);
  writer.uint(inputs.actions.length);
  for (const { name, flags, levels } of inputs.actions) {
    writer.text(name);
    for (const track of [flags, levels]) writeTrack(writer, track);
  }
  writer.uint(inputs.properties.length);
  for (const { path, tracks } of inputs.properties) {
    writer.text(path);
    writer.uint(tracks.length);
    for (const { steps, values } of tracks) writeTrack(writer, { steps, values: values.map(bitsOf) });
  }
  for (const track of [inputs.placedBefore, inputs.placedWithin, inputs.paused]) writeTrack(writer, track);
  writer.uint(inputs.anchors.length);
  for (const { step, numbers } of inputs.anchors) {
    writer.uint(step);
    writer.blob(new Uint8Array(Float32Array.from(numbers).buffer));
  }
  return sealInputs(writer.take());
}
