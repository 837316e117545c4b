import { _Verifier } from './verify/verifier';

/** What [code]ghostline verify[/code] runs in a game's project. */
export class _VerifyRun extends SceneTree {
  private _verifier = new _Verifier();

  _initialize(): void {
    this._verifier.run(this);
  }
}
