import { GhostlineBestTime } from '../../../sdk/src/data/ghostline_best_time';
import { GhostlineLeaderboard } from '../../../sdk/src/data/ghostline_leaderboard';
import { CornerTable } from './corner_table';
import { Palette } from './palette';

/** The top of the leaderboard, and the player's own line. */
export class TimesTable extends CornerTable {
  show_times(board: GhostlineLeaderboard): void {
    if (board.error !== '') this.begin(board.error);
    else this.begin(board.total === 0 ? 'No best times yet' : 'Best times');
    for (const entry of board.entries) this._add_time(entry);
    if (board.own !== null && board.own.place > board.entries.size()) this._add_time(board.own);
  }

  private _add_time(entry: GhostlineBestTime): void {
    const row = this.add_row(`${entry.place}. ${entry.name}`, str(snappedf(entry.time, 0.01)).pad_decimals(2));
    if (entry.is_local) row.modulate = Palette.GOLD;
  }
}
