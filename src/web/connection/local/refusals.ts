import { transferHandlers } from 'comlink';
import type { Refused } from '../../../table/messages/protocol.ts';
import { Refusal } from '../../../table/messages/refusal.ts';

/** Makes whatever the worker throws arrive as a `Refusal`, as it would from a server. Both ends call this. */
export function carryRefusals(): void {
  const usual = transferHandlers.get('throw');
  transferHandlers.set('throw', {
    canHandle: (value): value is unknown => usual?.canHandle(value) ?? false,
    serialize: (thrown) => [Refusal.from((thrown as { value: unknown }).value).toJSON(), []],
    deserialize(refused) {
      const { code, message } = refused as Refused;
      throw new Refusal(code, message);
    },
  });
}
