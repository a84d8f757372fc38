import type { WebhookStatus } from '../../table/messages/protocol.ts';
import { type Bulletin, isAwaited } from '../../table/messages/snapshot.ts';
import { Refusal } from '../../table/model/refusal.ts';
import type { GameService } from '../../table/service/game-service.ts';
import type { Webhook, WebhookStore } from '../stores/webhooks.ts';
import { channelAt, type Discord } from './channel.ts';
import { greeting, recap, yourTurn } from './messages.ts';

const WAITS_MS = {
  /** After a change, so that a flurry of them is looked at once. */
  lull: 2000,
  /** Someone who has the game open is called only when it has stood still for so long. */
  patience: 120_000,
  /** For the greeting, which the owner is waiting to hear of. */
  greeting: 15_000,
  /** For any other message. Discord may ask for a wait of many minutes. */
  message: 3_600_000,
};

export interface CrierOptions {
  service: Pick<GameService, 'bulletin' | 'isHere'>;
  webhooks: WebhookStore;
  discord: Discord;
  onFault(error: unknown): void;
  waits?: typeof WAITS_MS;
}

interface Watch {
  /** Absent while it looks and posts. */
  timer?: NodeJS.Timeout | undefined;
  /** Whether the game has changed since it last began to look. */
  changed: boolean;
}

/**
 * Tells games' Discord channels whose turn it is, and their recaps. Play only leaves word that a game has changed, and
 * a game has one look under way at a time, so a slow webhook neither holds anything up nor builds up a queue.
 */
export class Crier {
  readonly #options: Required<CrierOptions>;
  readonly #watches = new Map<string, Watch>();
  #closed = false;

  constructor(options: CrierOptions) {
    this.#options = { waits: WAITS_MS, ...options };
  }

  async status(id: string): Promise<WebhookStatus> {
    const webhook = await this.#options.webhooks.get(id);
    return { posting: webhook !== undefined && !webhook.gone, problem: webhook?.problem };
  }

  /** It is kept only if a greeting gets through. */
  async connect(id: string, url: string): Promise<void> {
    const { service, webhooks, discord, waits } = this.#options;
    const channel = channelAt(url);
    const { snapshot, rematchId } = await service.bulletin(id);
    const failure = await discord.post(channel, greeting(snapshot), waits.greeting);
    if (failure) throw new Refusal('illegal', failure.problem);
    await webhooks.keep(id, { channel, seq: snapshot.seq, called: [], wasOver: snapshot.over, rematchId });
    this.hear(id);
  }

  async disconnect(id: string): Promise<void> {
    await this.#options.webhooks.discard(id);
  }

  /** Of a change to any game. */
  hear(id: string): void {
    const watch = this.#watches.get(id);
    if (watch?.changed) return;
    if (watch && !watch.timer) watch.changed = true;
    else this.#lookLater(id);
  }

  close(): void {
    this.#closed = true;
    for (const { timer } of this.#watches.values()) clearTimeout(timer);
  }

  /** `stoodAt` is the `seq` at which the game was last seen waiting for someone who was spared a call. */
  #lookLater(id: string, stoodAt?: number): void {
    const { waits, onFault } = this.#options;
    if (this.#closed) return;
    clearTimeout(this.#watches.get(id)?.timer);
    const look = async (): Promise<void> => {
      const watch: Watch = { changed: false };
      this.#watches.set(id, watch);
      const standing = await this.#look(id, stoodAt).catch((error) => {
        if (!this.#closed && Refusal.from(error).code !== 'not-found') onFault(error);
        return undefined;
      });
      this.#watches.delete(id);
      if (watch.changed) this.#lookLater(id);
      else if (standing !== undefined) this.#lookLater(id, standing);
    };
    const changed = stoodAt === undefined;
    this.#watches.set(id, { changed, timer: setTimeout(look, changed ? waits.lull : waits.patience).unref() });
  }

  /** Resolves to the game's `seq`, if it waits for someone who has not been called. */
  async #look(id: string, stoodAt: number | undefined): Promise<number | undefined> {
    const { service, webhooks } = this.#options;
    const before = await webhooks.get(id);
    if (!before || before.gone) return undefined;
    const bulletin = await service.bulletin(id, before.seq);
    const { snapshot, rematchId } = bulletin;

    const awaited = snapshot.members.filter((member) => snapshot.members.length > 1 && isAwaited(snapshot, member.id));
    const uncalled = awaited.filter((member) => !before.called.includes(member.id) || hasActed(bulletin, member.id));
    const spared = uncalled.filter((member) => snapshot.seq !== stoodAt && service.isHere(id, member.id));
    const calling = uncalled.filter((member) => !spared.includes(member));
    const called = awaited.filter((member) => !spared.includes(member)).map((member) => member.id);

    // Whichever server notes it first does the telling.
    const after = { ...before, seq: snapshot.seq, called, wasOver: snapshot.over, rematchId };
    if (!(await webhooks.replace(id, before, after))) return undefined;
    if (rematchId && rematchId !== before.rematchId) {
      await webhooks.keep(rematchId, { channel: after.channel, seq: 0, called: [], wasOver: false, rematchId: null });
      this.hear(rematchId);
    }
    await this.#post(id, after, [
      ...(bulletin.recapWasRead || (snapshot.over && !before.wasOver) ? recap(snapshot, bulletin.recap) : []),
      ...(calling.length > 0 ? yourTurn(snapshot, calling) : []),
    ]);
    return spared.length > 0 ? snapshot.seq : undefined;
  }

  async #post(id: string, { channel }: Webhook, messages: readonly string[]): Promise<void> {
    const { discord, webhooks, waits } = this.#options;
    for (const message of messages) {
      const failure = await discord.post(channel, message, waits.message);
      const now = await webhooks.get(id);
      if (now?.channel.token !== channel.token) return;
      if (failure || now.problem)
        await webhooks.replace(id, now, { ...now, problem: failure?.problem, gone: failure?.gone });
      if (failure) return;
    }
  }
}

function hasActed({ snapshot: { seats }, entries }: Bulletin, member: string): boolean {
  return entries.some(
    (entry) => entry.kind === 'action' && seats.some((seat) => seat.id === entry.seat && seat.member === member),
  );
}
