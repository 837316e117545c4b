import { GhostlineLeaderboard } from '../data/ghostline_leaderboard';
import { _RunFile } from '../runs/run_file';
import { _FrameDriver } from '../scene/frame_driver';
import { _RecordRequests } from '../session/record_requests';
import { _ClientMessages } from '../wire/client_messages';
import { GhostlineRun } from './ghostline_run';

/** Passes a client's requests for leaderboards and runs to its session, and their answers to its signals. */
export class _RecordAsker extends RefCounted {
  private driver: _FrameDriver;

  constructor(client_driver: _FrameDriver) {
    this.driver = client_driver;
  }

  ask_for_page(first_place: int, count: int, racer_class: string): void {
    this.ask.call_deferred(_RecordRequests.for_page(first_place, count, racer_class, this.on_page));
  }

  ask_for_run(run_id: string): void {
    this.ask.call_deferred(new _RecordRequests.Request(new _ClientMessages.RunWanted(run_id.left(100)), this.on_run));
  }

  /** Deferred, as taking a seat is, so that a game may ask in its _ready. */
  private ask(request: _RecordRequests.Request): void {
    if (this.driver.stay === null) _RecordRequests.refuse(request, _RecordRequests.NO_SEAT);
    else this.driver.stay.session.records.add(request);
  }

  private on_page(page: GhostlineLeaderboard): void {
    this.driver.emit('leaderboard_received', [page]);
  }

  private on_run(file: _RunFile, run_id: string): void {
    const run = new GhostlineRun();
    run._take(file);
    run.id = run_id;
    this.driver.emit('run_received', [run]);
  }
}
