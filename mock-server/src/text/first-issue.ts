import type { z } from 'zod';

/**
 * Parse options that stop at the first flaw. Otherwise a list of a million bad items makes millions of issues. Zod
 * leaves the option out of its types, so the tests of hostile courses hold it to its word.
 */
export const FIRST_ISSUE_ONLY = { abortEarly: true } as z.core.ParseContext<z.core.$ZodIssue>;
