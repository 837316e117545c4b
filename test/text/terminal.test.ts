import { expect, test } from 'vitest';
import { formatTable, printable } from '../../mock-server/src/text/terminal.js';

test('escapes and line breaks in a name stay visible text', () => {
  expect(printable('a\u001b[2J\nb\u202e名')).toBe('a\\u001b[2J\\u000ab\\u202e名');
});

test('columns line up with wide characters, and numbers align right', () => {
  const rows = [
    ['東京', 9.5],
    ['bo', 10.25],
  ];
  expect(formatTable(['racer', 'time'], rows)).toBe('racer   time\n東京     9.5\nbo     10.25');
});
