import { writeAddonZip } from './addon-zip.js';
import { bundleCommand } from './bundle.js';

// npm runs this before it packs, also when it installs from git. The generated GDScript is committed already.
await bundleCommand();
writeAddonZip();
