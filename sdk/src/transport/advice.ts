import { _Authority } from './authority';
import { _Browser } from './browser';

/** What a playtester can do about a server that did not answer. It depends on where the server is, and on the device. */
export class _Advice extends RefCounted {
  static for_unknown_name(host: string): string {
    const cure: string = 'Check that this device is online, and the spelling of the address (server_url).';
    return `The name "${host}" could not be looked up. ${cure}`;
  }

  static for_silence(url: string, place: _Authority.Place): string {
    const is_enet: boolean = url.begins_with('enet:');
    const command: string = is_enet ? 'ghostline serve --enet' : 'ghostline serve';
    let cure: string = _Advice.for_the_internet(is_enet);
    if (place === _Authority.Place.THIS_DEVICE) cure = _Advice.for_this_device(command);
    else if (place === _Authority.Place.LOCAL_NETWORK) cure = _Advice.for_the_local_network(command);
    return `No server answered at ${url}. ${cure}${_Advice.for_a_browser(url)}`;
  }

  private static for_this_device(command: string): string {
    if (OS.has_feature('android') || OS.has_feature('ios'))
      return 'That address is this device itself. Give the address (server_url) of the computer that runs the server.';
    return `Start one with "${command}", or check the address (server_url).`;
  }

  private static for_the_local_network(command: string): string {
    const server: string = `The server needs "${command} --host 0.0.0.0", and a firewall that lets it in.`;
    return `Check that this device is on the same Wi-Fi or network as the server. ${_Advice.on_permission()}${server}`;
  }

  private static on_permission(): string {
    if (_Browser.is_here()) return "Allow the local network in the browser's settings for this site. ";
    if (OS.has_feature('android')) return "Allow Nearby devices in the game's permissions, if it is listed. ";
    if (OS.has_feature('ios') || OS.has_feature('macos'))
      return 'Allow the game under Settings > Privacy & Security > Local Network. ';
    return '';
  }

  private static for_the_internet(is_enet: boolean): string {
    const other: string = is_enet ? 'try another network, as some block UDP' : 'try another network';
    const server: string = 'If others cannot join either, the server is down or the address (server_url) is wrong.';
    return `Check that this device is online and signed in to its Wi-Fi, or ${other}. ${server}`;
  }

  private static for_a_browser(url: string): string {
    if (url.begins_with('wss:')) return _Browser.is_here() ? ' The browser may also distrust its certificate.' : '';
    return _Browser.is_secure_page() ? ' On an https page the browser may also insist on wss://.' : '';
  }
}
