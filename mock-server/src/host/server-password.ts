import type { Hello } from '../protocol/client-messages.js';
import { Refusal } from '../protocol/errors.js';
import { isSameSecret } from '../text/secret.js';

/**
 * Refuses a newcomer who lacks the server's password, and returns its hello without it, so that no room takes it for
 * its own. An addon from before passwords sends it as its credentials.
 */
export function spendPassword(hello: Hello, password: string): Hello {
  if (isSameSecret(hello.password, password)) return { ...hello, password: '' };
  if (isSameSecret(hello.credentials, password)) return hello;
  const cause = hello.password === '' ? 'This server needs a password.' : "That is not this server's password.";
  throw new Refusal('refused', `${cause} Ask whoever runs it.`);
}
