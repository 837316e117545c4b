/** Something that the user gave is wrong. The message names the cause and the cure; the command exits 2. */
export class InputError extends Error {}
