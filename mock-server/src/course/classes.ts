import * as z from 'zod';
import { MAX_CLASS_NAME_LENGTH, MAX_CLASSES } from '../protocol/limits.js';
import { type Tuning, tuningSchema } from './tuning.js';

/** The tunings that a racer may pick in place of the course's own. */
export const classesSchema = z
  .array(z.strictObject({ name: z.string().min(1).max(MAX_CLASS_NAME_LENGTH), tuning: tuningSchema }))
  .max(MAX_CLASSES)
  .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'two classes have the same name');

interface Classed {
  tuning: Tuning | null;
  classes?: z.infer<typeof classesSchema>;
}

/** The class named `name`, if the course has it. */
export const classOf = ({ classes }: Classed, name: string | undefined): { name: string; tuning: Tuning } | undefined =>
  classes?.find((each) => each.name === name);

/** The course as a racer of that class is judged on it. It is a copy, which shares all else with the course. */
export function courseForClass<C extends Classed>(course: C, name: string | undefined): C {
  return { ...course, tuning: classOf(course, name)?.tuning ?? course.tuning };
}
