import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isSameSecret } from '../../text/secret.js';
import { isLoopback } from './addresses.js';
import { ApiError } from './api-error.js';

const TOKEN_BYTES = 18;
const FORWARDING_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;
/** Any other name may be one that a stranger's DNS has just pointed at this machine. */
const LOOPBACK_HOST = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/i;

function isFromAnotherOrigin({ headers }: IncomingMessage): boolean {
  const site = headers['sec-fetch-site'];
  if (site !== undefined && site !== 'same-origin' && site !== 'none') return true;
  if (headers.origin === undefined) return false;
  const ownHosts = [headers.host, headers['x-forwarded-host']];
  const originHost = URL.canParse(headers.origin) ? new URL(headers.origin).host : null;
  // A proxy may rewrite the host, and then only the browser knows.
  return !ownHosts.some((host) => host === originHost) && !(site === 'same-origin' && isForwarded(headers));
}

function isForwarded(headers: IncomingMessage['headers']): boolean {
  return Object.keys(headers).some((name) => FORWARDING_HEADER.test(name));
}

/** Following a link to the page changes nothing, and shows the linking page nothing. */
function opensThePage({ method, headers }: IncomingMessage, url: URL): boolean {
  return method === 'GET' && url.pathname === '/' && headers['sec-fetch-dest'] === 'document';
}

/** Decides who may use the dashboard, the API and the metrics. */
export class Guard {
  constructor(
    private readonly boundAddress: string,
    readonly token = randomBytes(TOKEN_BYTES).toString('base64url'),
  ) {}

  get alwaysNeedsToken(): boolean {
    return !isLoopback(this.boundAddress);
  }

  /** Throws unless the request may go on. */
  admit(request: IncomingMessage, url: URL): void {
    if (isFromAnotherOrigin(request) && !opensThePage(request, url)) {
      throw new ApiError(403, 'A page of another origin may not use this server.');
    }
    if (this.isLocal(request) || this.hasToken(request, url)) return;
    const cure =
      'Open the link that the server printed at its start, add ?token=TOKEN, or send "Authorization: Bearer TOKEN".';
    throw new ApiError(401, `This needs the server's token. ${cure}`, { 'www-authenticate': 'Bearer' });
  }

  private isLocal({ headers }: IncomingMessage): boolean {
    return !this.alwaysNeedsToken && !isForwarded(headers) && LOOPBACK_HOST.test(headers.host ?? '');
  }

  private hasToken({ headers }: IncomingMessage, url: URL): boolean {
    const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? url.searchParams.get('token') ?? '';
    // No token holds a space, so one is a `+` that was typed into a link as it is.
    return isSameSecret(given.replaceAll(' ', '+'), this.token);
  }
}
