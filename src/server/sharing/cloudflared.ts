import { printable } from '../../engine/text/printable.ts';
import type { Installing } from '../../table/messages/sharing.ts';

const DOWNLOADS = 'https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/downloads/';

/** Each would make it something other than a quick tunnel to our port, or change what it prints. */
const MEDDLING = /^TUNNEL_(NAME|HOSTNAME|HELLO_WORLD|UNIX_SOCKET|HTTP_HOST_HEADER|LOGLEVEL|LOG_OUTPUT)$/;

const LONGEST_COMPLAINT = 240;

/**
 * An empty `--config` keeps it from reading ~/.cloudflared, where the rules of a named tunnel would override `--url`.
 * Left to itself it would also download updates, and restart at another address.
 */
export function quickTunnelTo(port: number): { command: string[]; env: NodeJS.ProcessEnv } {
  return {
    command: ['cloudflared', 'tunnel', '--config', '', '--no-autoupdate', '--url', `http://127.0.0.1:${port}`],
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !MEDDLING.test(name))),
  };
}

/** What one line of its log tells. A quick tunnel has a single connection. */
export interface News {
  /** It is printed before there is any connection. */
  address?: string | undefined;
  connected?: boolean | undefined;
  complaint?: string | undefined;
}

export function newsIn(line: string): News {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colours begin with the escape character
  const plain = line.replace(/\x1b\[[\d;]*m/g, '').trim();
  const [, level, message = plain] = /^\S+ (DBG|INF|WRN|ERR|FTL) (.*)/.exec(plain) ?? [];
  // The error that it exits with has no level. One about a single request quotes what a stranger asked for.
  const aboutRequest = /\b(dest|originService)=/.test(message);
  if (aboutRequest) return {};
  const complains = level === undefined || level === 'ERR' || level === 'FTL';
  return {
    address: /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com(?=[\s|]|$)/.exec(message)?.[0],
    connected: connectedAfter(message),
    complaint:
      complains && message
        ? printable(message.replace(/ (connIndex|event|ip)=\S+/g, '')).slice(0, LONGEST_COMPLAINT)
        : undefined,
  };
}

function connectedAfter(message: string): boolean | undefined {
  // The second is how older versions say it.
  if (/^(Registered tunnel connection|Connection \S+ registered)/.test(message)) return true;
  const lost =
    /^(Unregistered tunnel connection|Lost connection|Connection terminated|Retrying connection|Serve tunnel error)/;
  return lost.test(message) ? false : undefined;
}

export function installingOn(platform: NodeJS.Platform): Installing {
  if (platform === 'darwin') return { command: 'brew install cloudflared', page: DOWNLOADS };
  if (platform === 'win32') return { command: 'winget install --id Cloudflare.cloudflared', page: DOWNLOADS };
  return { page: DOWNLOADS };
}

export function whyMissing(platform: NodeJS.Platform): string {
  const missing = 'This needs cloudflared, a free program of Cloudflare’s, which is not on this computer’s PATH.';
  if (platform === 'darwin') return `${missing} Install it with Homebrew, and try again.`;
  // A program that is running keeps the PATH that it was started with.
  if (platform === 'win32') return `${missing} Install it, and start Standfast again from a new terminal.`;
  return `${missing} Install Cloudflare’s .deb (sudo apt install ./FILE.deb), .rpm (sudo dnf install ./FILE.rpm) or plain binary for ${process.arch}, and try again.`;
}
