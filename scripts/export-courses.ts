import { findGodot } from '../mock-server/src/godot/index.js';
import { demoCourseNames, EXPORTED_COURSES, exportDemoCourse } from './demo-courses.js';

const godot = await findGodot();
for (const name of demoCourseNames()) console.log(`Wrote ${await exportDemoCourse(godot, name, EXPORTED_COURSES)}`);
