import { changeCode } from './script-text.js';

/** Every local and parameter is typed by now, so each shows as `name: `, or else in a loop, pattern or setter. */
const LOCAL = /(?<![.\w])(\w+): |\b(?:for |var |set\()(\w+)/g;

/**
 * Drops `self.` where the bare name means the same. Godot writes to `self.x` through a look-up by name, and to `x`
 * directly. It is also how people write GDScript.
 */
export function dropSelf(script: string, isGlobal: (name: string) => boolean): string {
  const inDeclaration = (code: string) => {
    const locals = new Set([...code.matchAll(LOCAL)].map(([, typed, other]) => typed ?? other));
    return code.replace(/(?<![.\w])self\.(\w+)/g, (text, name) => (locals.has(name) || isGlobal(name) ? text : name));
  };
  return changeCode(script, (code) =>
    code
      .split(/^(?=\w)/m)
      .map(inDeclaration)
      .join(''),
  );
}
