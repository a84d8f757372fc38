import { Refusal } from '../messages/refusal.ts';
import type { Store } from '../store.ts';

/** The same store, with every failure of it turned into a refusal that a player can understand. */
export function guarded(store: Store): Store {
  const guard =
    <Args extends unknown[], Result>(method: (...args: Args) => Promise<Result>) =>
    async (...args: Args): Promise<Result> => {
      try {
        return await method.apply(store, args);
      } catch (cause) {
        const message = 'The store of games is not answering, or its disk is full. Play can go on when it is back.';
        throw new Refusal('unavailable', message, { cause });
      }
    };
  return {
    create: guard(store.create),
    load: guard(store.load),
    seq: guard(store.seq),
    commit: guard(store.commit),
    entries: guard(store.entries),
    version: guard(store.version),
    list: guard(store.list),
    remove: guard(store.remove),
    addKey: guard(store.addKey),
    key: guard(store.key),
    shelf: { items: guard(store.shelf.items), keep: guard(store.shelf.keep), discard: guard(store.shelf.discard) },
    ping: guard(store.ping),
    close: () => store.close(),
  };
}
