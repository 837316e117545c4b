import { GhostlineStats } from '../data/ghostline_stats';
import { _Link } from '../link/link';
import { _Journal } from '../overlay/journal';
import { _OverlayView } from '../overlay/overlay_view';
import { _Report } from '../overlay/report';
import { _ReportPost } from '../overlay/report_post';
import { _ScreenFit } from '../overlay/screen_fit';
import { _TesterSettings } from '../overlay/tester_settings';
import { _Words } from '../overlay/words';
import { _Finder } from '../scene/finder';
import { GhostlineClient } from './ghostline_client';

export namespace GhostlineOverlay {
  /** A place at the edge of the screen's safe area. */
  export enum Place {
    /** The top left corner. */
    TOP_LEFT,
    /** The middle of the top edge. */
    TOP_CENTER,
    /** The top right corner. */
    TOP_RIGHT,
    /** The bottom left corner. */
    BOTTOM_LEFT,
    /** The middle of the bottom edge. */
    BOTTOM_CENTER,
    /** The bottom right corner. */
    BOTTOM_RIGHT,
  }

  export const _REFRESH_SECONDS: float = 0.25;
  export const _RECEIPT_SECONDS: float = 4.0;
  export const _LAYER: int = 100;
}

/**
 * The playtester's view of the link.
 *
 * Add it anywhere in a scene that has a [GhostlineClient], or as an autoload. It shows the link's quality and says
 * what went wrong in plain words. From it a playtester can send a report, and change the server, room and name.
 */
@icon('../icons/overlay.svg')
export class GhostlineOverlay extends CanvasLayer {
  /** The client to show. If unset, the nearest one in the tree is used. */
  @exports client: GhostlineClient | null = null;
  /** Where the link's quality and the report button stand. */
  @exports place: GhostlineOverlay.Place = GhostlineOverlay.Place.TOP_CENTER;
  /** Tells of a lost link, a missed gate, a correction, a disqualification and a failure. Turn it off if the game does. */
  @exports show_notices: boolean = true;

  // Made here and driven by signals, so that a script that extends this class may have its own _init and _ready.
  private _view: _OverlayView = this._make_view();
  private _journal: _Journal = new _Journal();
  private _followed: GhostlineClient | null = null;
  private _refresh_at: float = 0.0;

  /**
   * Does what the report button does: saves the last minute of figures and events under
   * [code]user://ghostline_reports[/code], and sends it as soon as the link is up. Returns the file's path, or "" if
   * it could not be written. A call within 2 seconds of the last does nothing, and returns "".
   */
  send_report(note: string = ''): string {
    if (_Link.local_time() - this._journal.post.added_at < _ReportPost.PERIOD_SECONDS) return '';
    const shown = this._find_client();
    const server_time: float = shown === null ? 0.0 : shown.get_server_time();
    const json: string = _Report.compose(this._journal, note, server_time, this._stats_of(shown).strikes);
    this._journal.post.add(json);
    if (this._view.card !== null) this._view.card.note.clear();
    this._refresh_at = 0.0;
    return _Report.save(json);
  }

  /** Every client calls this just before it reads its address. */
  _before_join(joining: GhostlineClient): void {
    if (this._find_client() === joining) new _TesterSettings().apply_to(joining);
  }

  private _make_view(): _OverlayView {
    const view = new _OverlayView();
    view.process_mode = Node.PROCESS_MODE_ALWAYS;
    view.report_asked.connect(this.send_report);
    view.rejoined.connect(() => this._journal.notice.dismiss());
    view.bar.status.tapped.connect(this._open_card);
    this.layer = GhostlineOverlay._LAYER;
    this.add_child(view, false, Node.INTERNAL_MODE_BACK);
    this.add_to_group(_Finder.OVERLAYS);
    this.tree_entered.connect(this._on_entered);
    this.tree_exiting.connect(this._on_exiting);
    return view;
  }

  private _on_entered(): void {
    this._journal = _Journal.adopt(this.get_tree());
    this.get_tree().process_frame.connect(this._on_frame);
    this._on_frame.call_deferred();
  }

  private _on_exiting(): void {
    this._journal.park(this.get_tree());
    this.get_tree().process_frame.disconnect(this._on_frame);
    this._follow(null);
  }

  private _find_client(): GhostlineClient | null {
    if (is_instance_valid(this.client)) this._follow(this.client);
    else if (!this.is_inside_tree()) this._follow(null);
    else this._follow(_Finder.nearest(this, _Finder.CLIENTS) as GhostlineClient | null);
    return this._followed;
  }

  private _follow(next: GhostlineClient | null): void {
    if (!is_instance_valid(this._followed)) this._followed = null;
    if (next === this._followed) return;
    if (this._followed !== null) this._followed._logged.disconnect(this._hear);
    this._followed = next;
    if (next !== null) next._logged.connect(this._hear);
    if (this._view.card !== null) this._view.card.form.edit(next);
  }

  private _hear(signal_name: string, values: unknown[]): void {
    const sentence: string = _Words.sentence(signal_name, values);
    if (sentence === '') return;
    this._journal.log_event(signal_name, sentence);
    this._journal.notice.hear(signal_name, sentence);
    this._refresh_at = 0.0;
  }

  private _open_card(): void {
    this._view.open_card(this._find_client());
    this._refresh_at = 0.0;
  }

  private _on_frame(): void {
    const now: float = _Link.local_time();
    if ((now < this._refresh_at && this._view.card === null) || !this.is_inside_tree()) return;
    this._refresh_at = now + GhostlineOverlay._REFRESH_SECONDS;
    const shown = this._find_client();
    const stats = this._stats_of(shown);
    const session = shown === null ? null : shown._session();
    // With no link, as in the first frame of a reloaded scene, the figures are zeros that would read as a perfect one.
    if (session !== null) this._journal.sample_when_due(stats, now);
    this._journal.post.serve(session);
    if (this.visible)
      this._present(_Words.quality_of(shown === null ? 0 : shown._driver.connection, stats), stats, now);
  }

  private _present(quality: _Words.Quality, stats: GhostlineStats, now: float): void {
    const post = this._journal.post;
    const notice = this._journal.notice;
    this._view.bar.present(quality, this.show_notices ? notice.text_for(quality, now) : '');
    let button: string = 'Report';
    if (now - post.added_at < GhostlineOverlay._RECEIPT_SECONDS) button = post.is_waiting() ? 'Saved' : 'Sent';
    this._view.bar.report.text = button;
    if (this._view.card !== null) this._view.card.present(quality, stats, notice.latest, this._receipt());
    const is_low = this.place >= GhostlineOverlay.Place.BOTTOM_LEFT;
    this._view.fit(_ScreenFit.of(this.get_viewport() as Viewport), this.place % 3, is_low);
  }

  private _receipt(): string {
    const post = this._journal.post;
    if (!is_finite(post.added_at)) return 'A report holds the last minute of these figures and of race events.';
    return post.is_waiting() ? 'Your report goes out as soon as the link is up.' : 'Your report was sent. Thank you.';
  }

  private _stats_of(shown: GhostlineClient | null): GhostlineStats {
    return shown === null ? new GhostlineStats() : shown.get_stats();
  }
}
