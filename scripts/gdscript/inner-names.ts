// A game may have its own global `Lobby` or `State`. Godot refuses an inner class of that name, and takes a bare
// enum of that name for the game's class.
import { changeCode } from './script-text.js';

const CLASS_PREFIX = '__';

const declared = (keyword: string, script: string): string[] =>
  [...script.matchAll(new RegExp(`^${keyword} (\\w+)`, 'gm'))].map(([, name]) => name as string);

export const innerClassesOf = (script: string): string[] => declared('class', script);

/** `owner` is the class of this script, and `innerClasses` holds those of every script's class. */
export function shieldInnerNames(script: string, owner: string, innerClasses: ReadonlyMap<string, string[]>): string {
  const enums = declared('enum', script);
  return changeCode(script, (code) =>
    code.replace(/(?<=(?:(\w+)\.)?)(?<!\benum )\b[A-Z]\w*/g, (name, outer: string | undefined) => {
      if (innerClasses.get(outer ?? owner)?.includes(name)) return CLASS_PREFIX + name;
      return !outer && enums.includes(name) ? `${owner}.${name}` : name;
    }),
  );
}
