import dice from 'icon:rolling-dices';
import coins from 'icon:two-coins';
import { type ReactNode, useState } from 'react';
import { same } from '../../../engine/json.ts';
import {
  costOf,
  marketOf,
  rerollPrice,
  shelvesFor,
  troopsOf,
  waresFor,
  whyNotRecruit,
  whyNotReroll,
} from '../../../games/last-stand/advice/index.ts';
import type { Companion } from '../../../games/last-stand/companion/index.ts';
import type { Player, Prices, Profile, State, Trade } from '../../../games/last-stand/model/index.ts';
import { isSolo } from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { Drafts, useDraft } from '../../kit/drafts.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { playSound } from '../../kit/sound.ts';
import { SIDEKICK } from '../setup/HeroBuilder.tsx';
import { HERO_FILE, Keep } from '../shelf/Keep.tsx';
import { Figures } from '../units/Datasheet.tsx';
import { ProfileEditor, Purse } from '../units/ProfileEditor.tsx';
import { UnitCard } from '../units/UnitCard.tsx';
import { type Display, Stalls } from './Stalls.tsx';
import './camp.css';

/** All that a player can do in a market, short of leaving it. */
type Deal = Trade | { type: 'reroll' };

interface ShopProps {
  view: State;
  player: Player;
  /** Writes a length, where it is not to be in inches. */
  length?: (length: number) => string;
  /** The game so far, which tells what the stalls had before anything was bought. */
  lines: readonly { event: Companion['event'] }[];
  hint?: unknown;
  /** Resolves to whether it was made. Absent for an onlooker. */
  onTrade?: ((deal: Deal) => Promise<boolean>) | undefined;
}

/** The market, whose wares are weighed against the coming wave. A Siege's has only a few. */
export function Shop({ view, player, length, lines, hint, onTrade }: ShopProps): ReactNode {
  const [chosen, setChosen] = useState('');
  const hero = player.heroes.find(({ id }) => id === chosen) ?? player.heroes[0];
  if (!hero) return null;

  const { prices, siege } = view;
  const tint = view.players.indexOf(player);
  const alone = isSolo(view);
  const stock = siege && waresFor(view, player.seat, hero);
  const troops = view.army ? troopsOf({ ...siege?.assault, army: view.army }) : [];
  const { figures, offers, sales } = shelvesFor(hero, { points: player.points, prices, alone, stock }, troops, length);
  const trade = async (action: Deal): Promise<boolean> => {
    const made = (await onTrade?.(action)) ?? false;
    if (made) playSound('coin');
    return made;
  };
  const dealing = (action: Trade): Pick<Display, 'hinted' | 'onClick'> => ({
    hinted: same(action, hint),
    onClick: onTrade && (() => trade(action)),
  });
  const wares = offers.map(
    (offer): Display => ({
      ...offer,
      deed: 'Buy',
      price: `${offer.price}`,
      catch: offer.ware?.catch,
      usual: offer.usual === offer.price ? undefined : offer.usual,
      ...dealing({ type: 'buy', hero: hero.id, upgrade: offer.upgrade }),
    }),
  );
  const pledges = sales.map(
    ({ upgrade, least, most, changes }): Display => ({
      deed: 'Sell',
      upgrade,
      price: least === most ? `+${least}` : `+${least} or ${most}`,
      caveat: least === most ? null : 'Half of what you paid: a die rounds it up or down.',
      changes,
      ...dealing({ type: 'sell', hero: hero.id, upgrade }),
    }),
  );
  const restocking = siege && !marketOf(view, player.seat)?.wares;
  // The printed shop has everything, so what is out of reach is kept round the back.
  const dear = siege ? [] : wares.filter(({ whyNot }) => whyNot);
  const open = siege && !restocking ? withSold(wares, lines, player.seat) : wares.filter(({ whyNot }) => !whyNot);
  const bare = siege ? 'The stalls are bare.' : 'You can afford nothing yet. Points keep for the next wave.';

  return (
    <div className="stack">
      {player.heroes.length > 1 && (
        <Segmented
          label="Shop for"
          value={hero.id}
          onChange={setChosen}
          options={player.heroes.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      <div className="panel ls-customer">
        <UnitCard unit={hero} side="heroes" tint={tint} cost={costOf(hero, prices)} large />
        <Figures figures={figures} />
        <p className="ls-points" role="status">
          <Icon path={coins} /> <strong>{player.points}</strong> points
        </p>
      </div>
      <div className="row">
        <div className="grow">
          <h3 data-next={siege && true} tabIndex={-1}>
            For sale
          </h3>
          <p className="ls-facts">The figures are for wave {view.limits.wave}’s enemies. Points keep.</p>
        </div>
        {siege && onTrade && (
          <Button
            icon={dice}
            data-hinted={same({ type: 'reroll' }, hint) || undefined}
            whyNot={whyNotReroll(view, player.seat)}
            onClick={() => trade({ type: 'reroll' })}
          >
            Other wares <span className="ls-price">{rerollPrice(view, player.seat)}</span>
          </Button>
        )}
      </div>
      {open.length > 0 ? (
        <Stalls wares={open} />
      ) : (
        <p className="muted">{restocking ? 'The traders are unpacking…' : bare}</p>
      )}
      {dear.length > 0 && (
        <details className="ls-fold">
          <summary>Worth saving for</summary>
          <Stalls wares={dear} />
        </details>
      )}
      {pledges.length > 0 && (
        <>
          <h3>Sell for half</h3>
          <Stalls wares={pledges} />
        </>
      )}
      <div className="row">
        {!siege && (
          <Drafts name={player.seat}>
            <Opener
              label="Recruit a sidekick"
              title="Recruit a sidekick"
              whyNot={whyNotRecruit(player, SIDEKICK, prices)}
              wide
              draft
            >
              {(done) => (
                <Recruit
                  player={player}
                  tint={tint}
                  prices={prices}
                  onRecruit={async (profile) => (await trade({ type: 'recruit', profile })) && done()}
                />
              )}
            </Opener>
          </Drafts>
        )}
        <Keep file={HERO_FILE} value={{ heroes: player.heroes, points: player.points }} />
      </div>
    </div>
  );
}

/** The wares as they were last laid out for this seat, with a gap for each that has gone. */
function withSold(wares: Display[], lines: ShopProps['lines'], seat: string): Display[] {
  const stocked = lines.findLast(({ event }) => event.type === 'stocked' && event.seat === seat)?.event;
  if (stocked?.type !== 'stocked') return wares;
  return stocked.wares.map(
    ({ upgrade }) =>
      wares.find((ware) => ware.upgrade === upgrade) ?? {
        deed: 'Buy',
        upgrade,
        price: 'Sold',
        changes: [],
        sold: true,
      },
  );
}

interface RecruitProps {
  player: Player;
  tint: number;
  prices: Prices;
  onRecruit(profile: Profile): unknown;
}

/** Builds a sidekick out of a player's saved points. */
function Recruit({ player, tint, prices, onRecruit }: RecruitProps): ReactNode {
  const [profile, setProfile] = useDraft('sidekick', SIDEKICK);
  return (
    <>
      <div className="ls-builder">
        <div className="panel stack ls-sheet">
          <UnitCard unit={profile} side="heroes" tint={tint} large />
        </div>
        <ProfileEditor profile={profile} side="heroes" prices={prices} purse={player.points} onChange={setProfile} />
      </div>
      <div className="row ls-deeds">
        <Purse spent={costOf(profile, prices)} of={player.points} />
        <Button
          look="primary"
          whyNot={profile.name.trim() ? whyNotRecruit(player, profile, prices) : 'Give it a name.'}
          onClick={() => onRecruit(profile)}
        >
          Recruit
        </Button>
      </div>
    </>
  );
}
