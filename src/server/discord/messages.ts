// What Discord is told. All of it comes from an onlooker's snapshot, and all that people typed goes through `plain`.
import { listed } from '../../engine/text/words.ts';
import type { Snapshot } from '../../table/messages/snapshot.ts';
import type { Member } from '../../table/model/table.ts';

/** Discord's limit on a message's content. */
const MAX_CONTENT = 2000;

/** Of people's text in one paragraph, which still fits a message if every character has to be escaped. */
const MAX_PARAGRAPH = 900;

/** Any link might be a key to a game, and a key is long and has no spaces, even without its link. */
const LINK_OR_KEY = /:\/\/|#\/|\w\.[a-z]{2,24}\/|www\.|[\w-]{32}/i;

export function greeting({ title }: Snapshot): string {
  return `**${plain(title)}** will post here when it waits for someone, and when it has a recap.`;
}

export function yourTurn({ title }: Snapshot, members: readonly Member[]): string[] {
  return inMessages([`Your turn in **${plain(title)}**:`, plain(listed(members.map(({ name }) => name)))], ' ');
}

export function recap({ title, outcome, seats, members }: Snapshot, story: readonly string[]): string[] {
  const players = seats.flatMap(({ name, member }) => {
    const person = members.find(({ id }) => id === member);
    return person ? `${person.name} as ${name}` : [];
  });
  const paragraphs = [
    outcome?.summary ?? 'The story so far',
    ...story,
    players.length > 0 ? `With ${listed(players)}.` : '',
  ];
  return inMessages([`## ${plain(title)}`, ...paragraphs.filter(Boolean).map(plain)], '\n\n');
}

/** As one line that Discord shows as it was typed: no markup, no mention, and no link. */
export function plain(text: string): string {
  const words = text.split(/[\s\p{Cc}]+/u).filter(Boolean);
  const unlinked = words.map((word) => (LINK_OR_KEY.test(word) ? '(link)' : word)).join(' ');
  const cut =
    unlinked.length > MAX_PARAGRAPH ? `${unlinked.slice(0, MAX_PARAGRAPH).replace(/\p{Cs}$/u, '')}…` : unlinked;
  return cut.replace(/[\\*_~`|<>[\]#-]/g, '\\$&').replaceAll('@', '@\u200b');
}

function inMessages(paragraphs: readonly string[], gap: string): string[] {
  const messages: string[] = [];
  for (const paragraph of paragraphs) {
    const last = messages.at(-1);
    if (last && last.length + gap.length + paragraph.length <= MAX_CONTENT)
      messages[messages.length - 1] += gap + paragraph;
    else messages.push(paragraph);
  }
  return messages;
}
