import { _Verifier } from './verify/verifier';

/** What [code]ghostline verify[/code] runs in a game's project. */
export class _VerifyRun extends SceneTree {
  private _verifier = new _Verifier();

  _initialize(): void {
    this._play();
  }

  _finalize(): void {
    this._verifier.write_trace();
  }

  private async _play(): Promise<void> {
    await this._verifier.run(this);
    this.quit();
  }
}
