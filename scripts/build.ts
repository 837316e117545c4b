import { bundleCommand } from './bundle.js';
import { describeProblems, generate, writeGenerated } from './generated.js';
import { DEMO } from './paths.js';

const { files, problems } = generate();
if (problems.length > 0) {
  console.error(describeProblems(problems));
  process.exit(1);
}
const updated = writeGenerated(files, DEMO);
await bundleCommand();
console.log(`Built the addon, the demo and the command (${updated.length} generated files updated).`);
