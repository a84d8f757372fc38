import type { Snapshot } from '../../../table/messages/snapshot.ts';

export function nameIn({ members }: Snapshot, member: string | null): string {
  return members.find(({ id }) => id === member)?.name ?? 'someone who has left';
}
