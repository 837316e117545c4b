import fc from 'fast-check';

/** As JSON text, since `JSON.stringify` cannot write most of them. */
const ODD_JSON = [
  ...['1e999', '-1e999', 'NaN', '1e-320', '-0', '0', '-1', '0.5', '1e6', '9007199254740993', '4294967296'],
  ...['null', 'true', '""', '"\\ud800"', '"__proto__"', '[]', '{}', '{"__proto__":{"x":1}}', '{"toString":1}'],
  ...['{"x":0,"y":1,"z":0}', '{"x":0,"y":0,"z":0}', `"${'long'.repeat(500)}"`],
  `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
  `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`,
];
const HOLE = '<hole>';
/** Spread evenly, where `fc.nat` favours the ends. */
const place = fc.noBias(fc.nat());

function placesIn(value) {
  if (value === null || typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** `document` as JSON, with an odd value in one or two places. */
export const oddJson = (document) =>
  fc.array(fc.tuple(place, fc.constantFrom(...ODD_JSON)), { minLength: 1, maxLength: 2 }).map((edits) => {
    const copy = structuredClone(document);
    const places = placesIn(copy);
    for (const [index, [at]] of edits.entries()) {
      const [holder, key] = places[at % places.length];
      holder[key] = `${HOLE}${index}`;
    }
    return edits.reduce((text, [, odd], index) => text.replace(`"${HOLE}${index}"`, odd), JSON.stringify(copy));
  });

/** Functions that damage bytes: they change, drop, repeat or add some, or cut the end off. */
export const damage = fc
  .tuple(
    fc.constantFrom('change', 'drop', 'repeat', 'add', 'truncate'),
    place,
    fc.uint8Array({ minLength: 1, maxLength: 9 }),
  )
  .map(([kind, where, noise]) => {
    const apply = (bytes) => {
      const at = where % (bytes.length + 1);
      const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
      const parts = {
        change: [head, noise.subarray(0, 1), tail.subarray(1)],
        drop: [head, tail.subarray(noise.length)],
        repeat: [head, tail.subarray(0, 8 * noise.length), tail],
        add: [head, noise, tail],
        truncate: [head],
      };
      return Buffer.concat(parts[kind]);
    };
    return Object.assign(apply, { [fc.toStringMethod]: () => `${kind} at ${where} with [${noise}]` });
  });

/** `FUZZ=20` runs twenty times as many cases, and `FUZZ_SEED` picks others. */
export const runs = (count) => ({
  numRuns: count * Number(process.env.FUZZ ?? 1),
  seed: Number(process.env.FUZZ_SEED ?? 7),
});
