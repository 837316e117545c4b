// Writes the JSON Schema for editors. A test fails while the committed one is stale.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scenarioJsonSchema } from '../mock-server/src/workbench/scenario/schema.js';
import { ROOT } from './paths.js';

const file = join(ROOT, 'examples/scenarios/scenario.schema.json');
writeFileSync(file, `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
