import { COURSE_1_KEYS, COURSE_1_ZONE_KINDS } from '../mock-server/src/course/version-1.js';

/** The SDK's copy of what course 1 may hold. */
export function course1File(): Record<string, string> {
  const lines = [
    '// Generated from mock-server/src/course/version-1.ts.',
    'export namespace _Course1Keys {',
    `  export const BY_HOLDER: Dictionary<string, unknown> = ${JSON.stringify(COURSE_1_KEYS)};`,
    `  export const ZONE_KINDS: string[] = ${JSON.stringify(COURSE_1_ZONE_KINDS)};`,
    '}',
    '',
    '/** What a course of version 1 may hold. */',
    '@tool',
    'export class _Course1Keys extends RefCounted {}',
  ];
  return { 'sdk/src/course/course_1_keys.ts': `${lines.join('\n')}\n` };
}
