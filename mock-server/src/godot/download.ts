import { messageOf, ToolError } from './errors.js';

const TIMEOUT_MS = 20 * 60_000;

/** Node's own `fetch` ignores the proxy that the environment, or npm's settings, name. */
function proxySettings(env: NodeJS.ProcessEnv) {
  const withScheme = (proxy = '') => (proxy === '' || proxy.includes('://') ? proxy : `http://${proxy}`);
  return {
    httpProxy: withScheme(env.http_proxy || env.HTTP_PROXY || env.npm_config_proxy),
    httpsProxy: withScheme(env.https_proxy || env.HTTPS_PROXY || env.npm_config_https_proxy),
    noProxy: env.no_proxy || env.NO_PROXY || env.npm_config_noproxy || '',
  };
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

export async function download(url: string, env: NodeJS.ProcessEnv): Promise<Buffer> {
  const { fetch, Agent, EnvHttpProxyAgent } = await import('undici');
  const proxies = proxySettings(env);
  const hasProxy = proxies.httpProxy !== '' || proxies.httpsProxy !== '';
  try {
    const dispatcher = hasProxy ? new EnvHttpProxyAgent(proxies) : new Agent();
    try {
      const response = await fetch(url, { dispatcher, signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (!response.ok) throw new Error(`status ${response.status}`);
      return Buffer.from(await response.arrayBuffer());
    } finally {
      await dispatcher.destroy();
    }
  } catch (error) {
    const hint = hasProxy ? 'Check HTTPS_PROXY and NO_PROXY.' : 'Behind a proxy, set HTTPS_PROXY.';
    throw new ToolError(`Could not download ${url}: ${messageOf(rootCause(error))}. ${hint}`);
  }
}
