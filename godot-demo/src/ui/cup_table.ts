import { Cup } from '../race/cup';
import { Options } from '../race/options';
import { CornerTable } from './corner_table';

export namespace CupTable {
  export const ROWS_SHOWN: int = 8;
}

/** A cup's points. */
export class CupTable extends CornerTable {
  cup: Cup = new Cup();

  show_points(): void {
    this.begin(
      this.cup.is_complete()
        ? 'Cup: final points'
        : `Cup: after race ${this.cup.races_run} of ${Options.COURSES.size()}`,
    );
    const ids: int[] = this.cup.ranked_ids().slice(0, CupTable.ROWS_SHOWN);
    for (const id of ids) this.add_row(this.cup.names.get(id), str(this.cup.points.get(id)));
  }
}
