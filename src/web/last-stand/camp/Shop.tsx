import coins from 'icon:two-coins';
import { type ReactNode, useState } from 'react';
import type { Trade } from '../../../games/last-stand/model/action.ts';
import type { Troop } from '../../../games/last-stand/model/army.ts';
import type { Player } from '../../../games/last-stand/model/state.ts';
import type { Prices, Upgrade } from '../../../games/last-stand/model/unit.ts';
import { caveatOf, changesBetween, figuresOf } from '../../../games/last-stand/preview/upgrades.ts';
import { entryIdOf } from '../../../games/last-stand/reference.ts';
import { recruitFault } from '../../../games/last-stand/rules/party.ts';
import { costOf } from '../../../games/last-stand/rules/profile.ts';
import { type Customer, offers, sales } from '../../../games/last-stand/rules/shop.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { playSound } from '../../kit/sound.ts';
import { useRule } from '../../kit/Term.tsx';
import { SIDEKICK } from '../setup/HeroBuilder.tsx';
import { HERO_FILE } from '../shelf/files.ts';
import { Keep } from '../shelf/Keep.tsx';
import { Figures } from '../units/Figures.tsx';
import { RULE_GROUPS } from '../units/rule-groups.ts';
import { UnitCard } from '../units/UnitCard.tsx';
import { Recruit } from './Recruit.tsx';
import './camp.css';

interface ShopProps {
  player: Player;
  tint: number;
  /** Whether there are other players' heroes to fight beside. */
  inParty: boolean;
  prices: Prices;
  /** The next wave, against which purchases are weighed. */
  troops: readonly Troop[];
  /** Writes a length, where it is not to be in inches. */
  length?: (length: number) => string;
  onTrade(trade: Trade): void;
}

/** Wares that change a figure come first. They are sorted against this, so that none moves when the wave is mustered. */
const YARDSTICK: Troop[] = [{ name: 'Anyone', quality: 4, rules: [], count: 1 }];

export function Shop({ player, tint, inParty, prices, troops, length, onTrade }: ShopProps): ReactNode {
  const [chosen, setChosen] = useState('');
  const [recruiting, setRecruiting] = useState(false);
  const hero = player.heroes.find(({ id }) => id === chosen) ?? player.heroes[0];
  if (!hero) return null;

  const figures = figuresOf(hero, troops, length);
  const changes = (after: Customer): string[] => changesBetween(figures, figuresOf(after, troops, length));
  const trade = (action: Trade): void => {
    playSound('coin');
    onTrade(action);
  };
  const tells = (after: Customer): boolean =>
    changesBetween(figuresOf(hero, YARDSTICK), figuresOf(after, YARDSTICK)).length > 0;
  const alone = !inParty && player.heroes.length === 1;
  const stock = offers(hero, player.points, prices)
    .filter((offer) => offer.upgrade !== 'Quality' || offer.after.quality !== hero.quality)
    .map((offer) => ({ ...offer, changes: changes(offer.after), caveat: caveatOf(offer.upgrade, hero, alone) }))
    .sort(
      (a, b) =>
        Number(tells(b.after)) - Number(tells(a.after)) || Number(!b.caveat) - Number(!a.caveat) || b.price - a.price,
    );
  const shelf = (affordable: boolean): ReactNode[] =>
    stock
      .filter(({ fault }) => (fault === null) === affordable)
      .map(({ upgrade, price, fault, changes, caveat }) => (
        <Ware
          key={upgrade}
          deed="Buy"
          upgrade={upgrade}
          price={`${price}`}
          fault={fault}
          caveat={caveat}
          changes={changes}
          onClick={() => trade({ type: 'buy', hero: hero.id, upgrade })}
        />
      ));
  const [open, dear, sellable] = [shelf(true), shelf(false), sales(hero)];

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
        <p className="ls-points" role="status">
          <Icon path={coins} /> <strong>{player.points}</strong> points
        </p>
        <Figures figures={figures} />
      </div>
      <h3>For sale</h3>
      {open.length > 0 ? (
        <div className="ls-picks ls-wares">{open}</div>
      ) : (
        <p className="muted">You can afford nothing yet. Points keep for the next wave.</p>
      )}
      {dear.length > 0 && (
        <details className="ls-fold">
          <summary>Worth saving for</summary>
          <div className="ls-picks ls-wares">{dear}</div>
        </details>
      )}
      {sellable.length > 0 && <h3>Sell for half</h3>}
      <div className="ls-picks ls-wares">
        {sellable.map(({ upgrade, least, most, after }) => (
          <Ware
            key={upgrade}
            deed="Sell"
            upgrade={upgrade}
            price={least === most ? `+${least}` : `+${least} or ${most}`}
            changes={changes(after)}
            onClick={() => trade({ type: 'sell', hero: hero.id, upgrade })}
          />
        ))}
      </div>
      <div className="row">
        <Button whyNot={recruitFault(player, SIDEKICK, prices)} onClick={() => setRecruiting(true)}>
          Recruit a sidekick
        </Button>
        <Keep file={HERO_FILE} value={{ heroes: player.heroes, points: player.points }} />
      </div>
      {recruiting && (
        <Recruit
          player={player}
          tint={tint}
          prices={prices}
          onRecruit={(profile) => trade({ type: 'recruit', profile })}
          onClose={() => setRecruiting(false)}
        />
      )}
    </div>
  );
}

interface WareProps {
  deed: 'Buy' | 'Sell';
  upgrade: Upgrade;
  price: string;
  fault?: string | null;
  caveat?: string | null;
  changes: string[];
  onClick(): void;
}

function Ware({ deed, upgrade, price, fault, caveat, changes, onClick }: WareProps): ReactNode {
  const entry = useRule(upgrade === 'Quality' ? upgrade : entryIdOf(upgrade));
  const group = RULE_GROUPS.find(({ rules }) => rules.some((rule) => rule === upgrade));
  return (
    <Button
      look="bare"
      className="ls-pick ls-ware"
      data-next={(deed === 'Buy' && !fault) || undefined}
      whyNot={fault}
      onClick={onClick}
    >
      <strong className="ls-ware-name">
        <Icon path={group?.icon ?? coins} />
        <span className="grow">
          <span className="visually-hidden">{deed} </span>
          {upgrade}{' '}
        </span>
        <span className="ls-price">{price}</span>
      </strong>
      {deed === 'Buy' && (
        <small>{upgrade === 'Quality' ? 'One step better at every Quality test.' : entry?.text}</small>
      )}
      {caveat && <span className="ls-change ls-caveat">{caveat}</span>}
      {changes.map((change) => (
        <span key={change} className="ls-change" data-deed={deed}>
          {change}
        </span>
      ))}
    </Button>
  );
}
