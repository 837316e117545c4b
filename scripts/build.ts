import { writeAddonZip } from './addon-zip.js';
import { unlessCurrent } from './build-stamp.js';
import { bundleCommand } from './bundle.js';
import { writeClassReference, writeDerivedFiles } from './derived-files.js';
import { DEMO } from './paths.js';

const updated = writeDerivedFiles();
await unlessCurrent(async () => {
  // Loading the compiler takes longer than all the rest of a build that can skip it.
  const { describeProblems, generate, writeGenerated } = await import('./generated.js');
  const { files, problems } = generate();
  if (problems.length > 0) {
    console.error(describeProblems(problems));
    process.exit(1);
  }
  updated.push(...writeGenerated(files, DEMO));
});
updated.push(...writeClassReference());
await bundleCommand();
writeAddonZip();
console.log(`Built the addon, the demo and the command (${updated.length} generated files updated).`);
