export { ToolError } from './errors.js';
export { findGodot, hasDisplay } from './find.js';
export { demoFolder, importProject } from './project.js';
export { type GodotExit, type GodotProcess, isScriptError, runGodot } from './run.js';
