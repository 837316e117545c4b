import { changeCode } from './script-text.js';

const PARAMETERS = String.raw`\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)`;
const FUNCTION = new RegExp(String.raw`\bfunc( \w+)?${PARAMETERS}( -> [\w.\[\]]+)?`, 'g');

function typedParameters(parameters: string): string {
  return parameters.replace(/\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]|(^|, )(\w+)(?=,| =|$)/g, (text, before, name) =>
    name ? `${before}${name}: Variant` : text,
  );
}

/** Gives every declaration that tstogd left untyped its type: the one in a marker, or else `Variant`. */
export function completeTypes(script: string): string {
  const withLoops = script.replace(/\bfor (\w+) in GD_EACH\("([\w.]+)", (.*)\):$/gm, 'for $1: $2 in $3:');
  return changeCode(withLoops, (code) =>
    code
      .replaceAll('GD_VOID', 'void')
      // The typings' name for Godot's Object.
      .replace(/\bGodotObject\b/g, 'Object')
      .replace(/\bArray\[Array\[[\w.[\]]+\]\]/g, 'Array[Array]')
      .replace(/\bvar (\w+)(?= =|:?$)/gm, 'var $1: Variant')
      .replace(/\bconst (\w+) =/g, 'const $1 :=')
      .replace(/\b(signal \w+)\((.*)\)/g, (_, signal, parameters) => `${signal}(${typedParameters(parameters)})`)
      .replace(FUNCTION, (_, name = '', parameters, result) => {
        const fallback = name === ' _init' ? ' -> void' : ' -> Variant';
        return `func${name}(${typedParameters(parameters)})${result ?? fallback}`;
      }),
  );
}
