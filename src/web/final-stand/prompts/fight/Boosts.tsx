import quill from 'icon:quill-ink';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { timelyClaims } from '../../../../games/final-stand/advice/index.ts';
import { ABILITY_RULES } from '../../../../games/final-stand/content/index.ts';
import { type AbilityOffer, type Action, MAX_WORDS } from '../../../../games/final-stand/model/index.ts';
import { Button, type ButtonProps } from '../../../kit/Button.tsx';
import type { Editable } from '../../../kit/fields.tsx';
import { useShortcuts } from '../../../kit/shortcut.ts';
import { useRule } from '../../../kit/Term.tsx';
import { range } from '../../art/ink.ts';
import { useTable } from '../../playback/handle.ts';
import { useAsking, useMarks } from '../asking.ts';
import { claimsOf, HintBadge } from '../Prompt.tsx';

const MOST_CLAIMS = 3;

interface ChipProps extends Omit<ButtonProps, 'onClick'> {
  shortcut?: string;
  /** The entry of the rules reference to show as its tooltip. */
  rule?: string;
  onPress(): unknown;
}

export function Chip({ shortcut, rule = '', onPress, tip, ...rest }: ChipProps): ReactNode {
  const entry = useRule(rule);
  useShortcuts(shortcut && !rest.whyNot ? { [shortcut]: onPress } : {});
  return (
    <Button
      small
      className="fs-chip"
      aria-keyshortcuts={shortcut}
      tip={tip ?? entry?.text}
      onClick={onPress}
      {...rest}
    />
  );
}

/** A chip that answers the question. */
export function AnswerChip({ action, children, ...rest }: Omit<ChipProps, 'onPress'> & { action: Action }): ReactNode {
  const { send } = useAsking();
  const { hinted, usual } = useMarks(action);
  return (
    <Chip data-default={usual || undefined} onPress={() => send(action)} {...rest}>
      {children}
      {hinted && <HintBadge />}
    </Chip>
  );
}

/** Claims are offered as their moment comes. A phone has room for the first. */
function ClaimChips(): ReactNode {
  const table = useTable();
  const { seat, hint, words, setWords } = useAsking();
  const claim = async (name: string, suggestion: string): Promise<void> => {
    if (await table.act(seat, { type: 'claim', name, words: words?.trim() || suggestion })) setWords(undefined);
  };
  return timelyClaims(claimsOf(table, seat))
    .slice(0, MOST_CLAIMS)
    .map(({ name, pays, suggestion }, place) => {
      const hinted = hint?.type === 'claim' && hint.name === name;
      return (
        <Button
          key={name}
          small
          className={clsx('fs-chip fs-claim', { spare: place > 0 && !hinted })}
          tip={suggestion}
          onClick={() => claim(name, suggestion)}
        >
          {name} <small>+{pays} Chi</small>
          {hinted && <HintBadge />}
        </Button>
      );
    });
}

interface DialProps extends Editable<number> {
  name: string;
  most: number;
  step?: number;
  /** What the present setting does and costs. */
  reading: string;
  /** Why it cannot be turned up at all. */
  none: string;
}

/** A boost that each press turns up a notch, and then off. Its key is its initial. */
export function Dial({ name, value, most, step = 1, reading, none, onChange }: DialProps): ReactNode {
  return (
    <Chip
      shortcut={name.charAt(0).toLowerCase()}
      rule={name}
      aria-pressed={value > 0}
      whyNot={most === 0 && value === 0 && none}
      onPress={() => onChange(value + step > most ? 0 : value + step)}
    >
      {name}
      {value > 0 ? (
        <small>{reading}</small>
      ) : (
        <span className="fs-notches">
          {range(Math.min(3, most / step)).map((notch) => (
            <i key={notch} />
          ))}
        </span>
      )}
    </Chip>
  );
}

export function ImproviseDial(props: Pick<DialProps, 'value' | 'most' | 'onChange'>): ReactNode {
  return (
    <Dial
      name="Improvise"
      reading={`+${props.value} for ${props.value} Chi`}
      none="Improvise takes Chi, and there is none."
      {...props}
    />
  );
}

export function AbilityChip({
  offer,
  value: on,
  onChange,
}: Editable<boolean> & { offer: AbilityOffer | null }): ReactNode {
  return (
    offer && (
      <Chip shortcut="a" aria-pressed={on} tip={ABILITY_RULES[offer.name].text} onPress={() => onChange(!on)}>
        {offer.name} <small>{on ? offer.effect : `×${offer.uses}`}</small>
      </Chip>
    )
  );
}

/** The toggles beside a choice. Power Up, claims and the player's own words go with every one. */
export function Boosts({ powerUp, children }: { powerUp: number; children?: ReactNode }): ReactNode {
  const { act } = useTable();
  const { seat, words, setWords } = useAsking();
  return (
    <div className="fs-boosts">
      {children}
      {powerUp > 0 && (
        <Chip shortcut="e" rule="Power Up" onPress={() => act(seat, { type: 'power-up', chi: 1 })}>
          Power Up
        </Chip>
      )}
      <Chip
        shortcut="w"
        icon={quill}
        aria-label="Tell it in your own words"
        aria-expanded={words !== undefined}
        tip="Tell this move in your own words."
        onPress={() => setWords(words === undefined ? '' : undefined)}
      />
      <ClaimChips />
      {words !== undefined && (
        <input
          // biome-ignore lint/a11y/noAutofocus: the field appears because the person asked to write
          autoFocus
          aria-label="Your words"
          maxLength={MAX_WORDS}
          placeholder="Tell it your way, then pick the move"
          value={words}
          onChange={(event) => setWords(event.target.value)}
        />
      )}
    </div>
  );
}
