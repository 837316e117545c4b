import { toPieces } from '../course/pieces.js';
import { type CourseHelper, finish } from '../course/steps.js';
import { serializedTreeOf } from '../course/surface-index.js';
import { Refusal } from '../protocol/errors.js';
import { MAX_GEOMETRY_BYTES } from '../protocol/limits.js';
import { geometryFrom, inflate } from '../room/intake/course-intake.js';
import { offerChores } from '../threads/helper-thread.js';

offerChores({
  async readGeometry(deflated) {
    try {
      const json = inflate(deflated, MAX_GEOMETRY_BYTES);
      return { pieces: toPieces(finish(geometryFrom(json))), jsonBytes: json.length };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { flaw: error.message };
    }
  },
  buildTree: async (corners) => serializedTreeOf(corners),
} satisfies CourseHelper);
