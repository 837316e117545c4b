export const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export const constantCase = (name: string): string => snakeCase(name).toUpperCase();

export const pascalCase = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** A float with its point, as the SDK's compiler wants it. */
export const floatText = (value: number): string => (Number.isInteger(value) ? `${value}.0` : String(value));

export const indent = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);
