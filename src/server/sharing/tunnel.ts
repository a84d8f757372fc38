import { type ChildProcess, fork } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { must } from '../../engine/errors.ts';
import type { WayStatus } from '../../table/messages/sharing.ts';
import { installingOn, type News, newsIn, quickTunnelTo, whyMissing } from './cloudflared.ts';
import type { Ending } from './tether.ts';

/** `cloudflared` gives its request for an address 15 s, and once it has one may try to connect for minutes. */
const PATIENCE_MS = 20_000;

/** For its last words to arrive, after the news that it has ended. */
const LAST_WORDS_MS = 250;

/** One run of `cloudflared`, as a quick tunnel to a port of this machine. */
export class Tunnel {
  readonly #onStatus: (status: WayStatus) => void;
  readonly #tether: ChildProcess;
  readonly #gone: Promise<unknown>;
  readonly #impatience: NodeJS.Timeout;
  #known: News = {};
  #wasOpen = false;
  #stopped = false;

  constructor(port: number, onStatus: (status: WayStatus) => void, patienceMs = PATIENCE_MS) {
    this.#onStatus = onStatus;
    const { command, env } = quickTunnelTo(port);
    this.#tether = fork(new URL('../../../dist/server/sharing/tether.js', import.meta.url), command, {
      env,
      execArgv: [],
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    for (const output of [this.#tether.stdout, this.#tether.stderr])
      createInterface(must(output)).on('line', (line) => this.#hear(newsIn(line)));
    this.#impatience = setTimeout(
      () => this.#stall('The tunnel has not connected yet. A firewall may be blocking port 7844.'),
      patienceMs,
    );

    let ending: Ending | undefined;
    this.#tether.on('message', (told: Ending) => {
      ending = told;
    });
    this.#gone = new Promise((gone) => this.#tether.on('exit', gone).on('error', gone));
    this.#gone.then(() => pause(LAST_WORDS_MS, undefined, { ref: false })).then(() => this.#ended(ending));
  }

  /** The name that it was given, whether or not it is connected. */
  get hostname(): string | undefined {
    return this.#known.address && new URL(this.#known.address).hostname;
  }

  /** Resolves once the program has ended. No status follows. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#impatience);
    if (this.#tether.connected) this.#tether.disconnect();
    await this.#gone;
    this.#tether.stdout?.destroy();
    this.#tether.stderr?.destroy();
  }

  #hear(news: News): void {
    const before = this.#known;
    const address = before.address ?? news.address;
    const connected = news.connected ?? before.connected;
    this.#known = { address, connected, complaint: news.connected ? undefined : (news.complaint ?? before.complaint) };
    const open = address !== undefined && connected;
    if (Boolean(open) === Boolean(before.address && before.connected)) return;
    if (!open) {
      this.#stall('The tunnel has lost its connection.');
      return;
    }
    this.#wasOpen = true;
    clearTimeout(this.#impatience);
    this.#report({ state: 'open', addresses: [address] });
  }

  #stall(problem: string): void {
    this.#report({ state: 'stalled', problem: this.#withComplaint(`${problem} It is still trying.`) });
  }

  #ended(ending: Ending | undefined): void {
    const { platform } = process;
    if (ending && 'code' in ending) {
      this.#report(
        ending.code === 'ENOENT'
          ? { state: 'failed', problem: whyMissing(platform), installing: installingOn(platform) }
          : { state: 'failed', problem: `The cloudflared on this computer’s PATH cannot be run (${ending.code}).` },
      );
    } else {
      const what = this.#wasOpen ? 'The tunnel has closed, and its links with it' : 'The tunnel could not be opened';
      const how = ending ? ` (${typeof ending.exit === 'number' ? 'exit code ' : ''}${ending.exit})` : '';
      this.#report({ state: 'failed', problem: this.#withComplaint(`${what}: cloudflared ended${how}.`) });
    }
    this.stop();
  }

  #withComplaint(problem: string): string {
    return this.#known.complaint ? `${problem} It said: ${this.#known.complaint}` : problem;
  }

  #report(status: WayStatus): void {
    if (!this.#stopped) this.#onStatus(status);
  }
}
