import { changeCode } from './script-text.js';

/**
 * A class named `_Foo` gets no global name. tstogd mistranslates such a class's own name and statics, so it is
 * shown a disguise that it takes for a global class, and each script then preloads the ones that it names.
 */
const DISGUISE = 'PRIVATE';

/** The `res://` path of each private class, by name. */
export type PrivateClasses = ReadonlyMap<string, string>;

export function disguise(text: string, classes: PrivateClasses): string {
  return text.replace(/\b_[A-Z]\w*/g, (name) => (classes.has(name) ? DISGUISE + name : name));
}

export function undisguise(text: string): string {
  return text.replace(new RegExp(String.raw`\b${DISGUISE}(?=_[A-Z])`, 'g'), '');
}

/** Drops the global name of a private class, and extends a private class by its path. */
export function withPrivateHeader(script: string, classes: PrivateClasses): string {
  return undisguise(script)
    .replace(/^class_name _\w+\n/m, '')
    .replace(/^extends (_\w+)$/m, (line, name) => (classes.has(name) ? `extends "${classes.get(name)}"` : line));
}

export function namedPrivateClasses(script: string, classes: PrivateClasses): string[] {
  let names: string[] = [];
  changeCode(script, (code) => {
    names = code.match(/\b_[A-Z]\w*/g) ?? [];
    return code;
  });
  return [...new Set(names)].filter((name) => classes.has(name)).sort();
}

export function preloadOf(name: string, classes: PrivateClasses): string {
  return `const ${name} := preload("${classes.get(name)}")`;
}
