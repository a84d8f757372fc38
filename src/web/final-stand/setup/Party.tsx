import dice from 'icon:perspective-dice-six-faces-random';
import type { ReactNode } from 'react';
import { BOT_NAMES, type BotName } from '../../../engine/bot.ts';
import { same } from '../../../engine/json.ts';
import type { Random } from '../../../engine/random.ts';
import { type Content, MAX_PARTY, type Sheet } from '../../../games/final-stand/model/index.ts';
import { randomCharacter } from '../../../games/final-stand/sheets/index.ts';
import { Button } from '../../kit/Button.tsx';
import type { Editable } from '../../kit/fields.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { uiRandom } from '../../kit/seed.ts';
import { offerUndo } from '../../kit/toast.tsx';
import { Builder } from '../sheets/Builder.tsx';
import { CastCard } from '../sheets/SheetCard.tsx';

export interface Member {
  sheet: Sheet;
  /** Null for a person. It is left out until it has been chosen, and then goes by what is being played. */
  bot?: BotName | null;
}

/** The party, with newcomers if it is short of this size. */
export function filledTo(size: number, party: readonly Member[], random: Random, content: Content): Member[] {
  const filled = [...party];
  while (filled.length < size) {
    const others = filled.map(({ sheet }) => sheet);
    filled.push({ sheet: randomCharacter(random, content, others) });
  }
  return filled;
}

export function PlayedBy({ who, value, onChange }: Editable<BotName | null> & { who: string }): ReactNode {
  return (
    <select
      aria-label={`Who plays ${who}`}
      value={value ?? ''}
      onChange={(event) => onChange(BOT_NAMES.find((name) => name === event.target.value) ?? null)}
    >
      <option value="">A person</option>
      {BOT_NAMES.map((name) => (
        <option key={name} value={name}>
          Computer: {name}
        </option>
      ))}
    </select>
  );
}

interface PartyProps {
  party: readonly Member[];
  content: Content;
  /** Only the first two are shown, and neither can be removed. */
  duel: boolean;
  botAt(place: number): BotName | null;
  onChange(party: readonly Member[]): void;
}

export function AddMember({ party, content, onChange }: Omit<PartyProps, 'duel' | 'botAt'>): ReactNode {
  return (
    <Button
      small
      whyNot={party.length === MAX_PARTY && `A party has at most ${MAX_PARTY}.`}
      onClick={() => onChange(filledTo(party.length + 1, party, uiRandom, content))}
    >
      Add a character
    </Button>
  );
}

export function Party({ party, content, duel, botAt, onChange }: PartyProps): ReactNode {
  const replace = (text: string, members: Member[]): void => {
    onChange(members);
    offerUndo(text, () => onChange(party));
  };
  return (
    <ul className="fs-cast-cards plain-list">
      {[...(duel ? party.slice(0, 2) : party).entries()].map(([place, member]) => {
        const { sheet } = member;
        const others = party.filter((other) => other !== member).map((other) => other.sheet);
        const redraw = (): void => {
          const drawn = randomCharacter(uiRandom, content, others);
          replace(`${drawn.name} takes the place of ${sheet.name}.`, party.with(place, { ...member, sheet: drawn }));
        };
        return (
          <CastCard key={place} sheet={sheet}>
            <Opener small wide draft label="Build" aria-label={`Build ${sheet.name}`} title={`Build ${sheet.name}`}>
              {(done) => (
                <Builder
                  initial={sheet}
                  content={content}
                  others={others}
                  deed="Done"
                  onDone={(built) => {
                    if (!same(built, sheet))
                      replace(`${sheet.name} is rebuilt.`, party.with(place, { ...member, sheet: built }));
                    done();
                  }}
                />
              )}
            </Opener>
            <Button
              small
              icon={dice}
              aria-label={`Someone else in place of ${sheet.name}`}
              tip="Someone else, at random"
              onClick={redraw}
            />
            {!duel && party.length > 1 && (
              <Button
                small
                aria-label={`Remove ${sheet.name}`}
                onClick={() => replace(`${sheet.name} is removed.`, party.toSpliced(place, 1))}
              >
                ✕
              </Button>
            )}
            <PlayedBy
              who={sheet.name}
              value={botAt(place)}
              onChange={(bot) => onChange(party.with(place, { sheet, bot }))}
            />
          </CastCard>
        );
      })}
    </ul>
  );
}
