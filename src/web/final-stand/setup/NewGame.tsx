import type { ReactNode } from 'react';
import type { BotName } from '../../../engine/bot.ts';
import type { Picture } from '../../../engine/picture.ts';
import { Random } from '../../../engine/random.ts';
import {
  BACKDROPS,
  type Backdrop,
  DEFAULT_SETTINGS,
  type Doom,
  FIGHT_KINDS,
  type FightKind,
  type FinalStand,
  GM,
  type Input,
  MAX_LEVELS,
  playerSeat,
  type Settings,
  VOLUMES,
} from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented, Stepper, Switch } from '../../kit/controls.tsx';
import { uiRandom } from '../../kit/seed.ts';
import type { NewGameProps } from '../../screens.ts';
import { AdventurePicker, useAdventures } from '../adventure/AdventurePicker.tsx';
import { whyNotPlayable } from '../adventure/file.ts';
import { Chance } from '../gm/Chance.tsx';
import { type Casting, castingOf, encounterOf, recast } from '../gm/casting.ts';
import { Opponents } from '../gm/Opponents.tsx';
import { useDrawn } from '../parts/drawn.ts';
import { FIGHT_NAMES, labelled, PlacePicker, type Tile, Tiles } from '../parts/inputs.tsx';
import { Tableau } from '../stage/Tableau.tsx';
import { Versus } from '../stage/Versus.tsx';
import { BLANK_DOOM, DoomFields, whyNotDoom } from './DoomFields.tsx';
import { AddMember, filledTo, type Member, Party, PlayedBy } from './Party.tsx';
import { SettingsPanel } from './SettingsPanel.tsx';
import './setup.css';

type Mode = 'solo' | 'group' | 'fight';

const MODES: Tile<Mode>[] = [
  { value: 'solo', label: 'Solo story', note: 'The computer is GM, from the Doom to the draft.' },
  { value: 'group', label: 'Story with a GM', note: 'A GM and one to six players, here or by link.' },
  { value: 'fight', label: 'One fight', note: 'A brawl, a boss or a duel, as you cast it.' },
];
const USUAL_SIZES: Record<Mode, number> = { solo: 2, group: 3, fight: 1 };

interface Setup {
  mode: Mode;
  /** One party for every mode. Until it is changed it is null, and `seed` draws one of the usual size. */
  party: readonly Member[] | null;
  seed: string;
  kind: FightKind;
  casting: Casting;
  gm: BotName | null;
  backdrop: Backdrop;
  picture?: Picture | undefined;
  length: number;
  settings: Settings;
  /** For a solo story. What was written of a Doom is kept while it is switched off. */
  ownDoom?: boolean;
  doom?: Doom;
  anyVolume?: boolean;
  /** For either kind of story. The adventure goes by its name on the shelf. */
  adventurous?: boolean;
  adventure?: string;
}

function freshSetup(): Setup {
  return {
    mode: 'solo',
    party: null,
    seed: uiRandom.seed(),
    kind: 'normal',
    casting: castingOf({ kind: 'normal', intro: '', opponents: [] }, uiRandom.seed()),
    gm: 'standard',
    backdrop: uiRandom.pick(BACKDROPS),
    length: 3,
    settings: DEFAULT_SETTINGS,
  };
}

export function NewGame({ content, start }: NewGameProps<FinalStand>): ReactNode {
  const [setup, setSetup] = useDrawn('set-up', freshSetup);
  const { mode, kind, gm, backdrop, picture, length, settings, doom = BLANK_DOOM } = setup;
  const playable = useAdventures().filter((each) => !whyNotPlayable(each.adventure));
  const offered =
    mode !== 'fight' && setup.adventurous
      ? (playable.find(({ name }) => name === setup.adventure) ?? playable[0])
      : undefined;
  const adventure = offered?.adventure;
  const madeUp = mode === 'solo' && !adventure;
  const ownDoom = madeUp && (setup.ownDoom ?? false);
  const drawsDoom = madeUp && !ownDoom;
  const anyVolume = drawsDoom && (setup.anyVolume ?? true);
  const change = (changed: Partial<Setup>): void => setSetup((now) => ({ ...now, ...changed }));

  const battle = mode === 'fight' && (kind === 'normal' || kind === 'major') ? kind : null;
  const duel = mode === 'fight' && !battle;
  const least = duel ? 2 : setup.party ? 1 : USUAL_SIZES[mode];
  const party = filledTo(least, setup.party ?? [], new Random(setup.seed), content);
  const sheets = (duel ? party.slice(0, 2) : party).map(({ sheet }) => sheet);
  const botAt = (place: number): BotName | null => {
    const chosen = party[place]?.bot;
    if (chosen !== undefined) return chosen;
    return place === 0 || mode === 'group' ? null : 'standard';
  };
  const casting = { ...setup.casting, kind: battle ?? 'normal' };
  const { opponents } = encounterOf(casting, party.length, content);

  const begin = (): Promise<void> => {
    const gmBot = { solo: 'standard' as const, group: null, fight: duel ? ('standard' as const) : gm }[mode];
    const volume = anyVolume ? uiRandom.pick(VOLUMES) : settings.volume;
    const opening = {
      ...(ownDoom && { doom }),
      ...(anyVolume && { drawnVolume: volume }),
      ...(adventure && { adventure }),
    };
    const common = {
      party: sheets.map((sheet, place) => ({ sheet, computer: botAt(place) !== null })),
      gm: gmBot ? 'computer' : 'person',
      settings: { ...settings, volume },
    } as const;
    const input: Input =
      mode === 'fight'
        ? { mode, ...common, kind, backdrop, ...(picture && { picture }), opponents: duel ? [] : opponents }
        : { mode: 'story', ...common, ...opening, seed: uiRandom.seed(), length };
    const bots = Object.fromEntries(sheets.map((_, place) => [playerSeat(place), botAt(place)]));
    return start({
      input,
      ...(adventure && { title: adventure.doom.title }),
      bots: battle ? { ...bots, [GM]: gmBot } : bots,
    });
  };

  return (
    <div className="fs-new stack">
      <Tiles
        label="What to play"
        width="30%"
        value={mode}
        tiles={MODES}
        onChange={(chosen) => change({ mode: chosen })}
      />
      {mode === 'fight' ? (
        <Versus
          backdrop={backdrop}
          picture={picture}
          left={duel ? sheets.slice(0, 1) : sheets}
          right={duel ? sheets.slice(1) : opponents}
        />
      ) : (
        <Tableau backdrop={backdrop} party={party} />
      )}
      <div className="fs-inline">
        <Button look="primary" className="fs-begin" whyNot={ownDoom && whyNotDoom(doom)} onClick={begin}>
          {mode === 'fight' ? 'Start the fight' : 'Begin the story'}
        </Button>
        {mode === 'fight' && (
          <Segmented
            label="Kind of fight"
            value={kind}
            options={labelled(FIGHT_KINDS, FIGHT_NAMES)}
            onChange={(chosen) => change({ kind: chosen })}
          />
        )}
        {mode !== 'fight' && (
          <Switch
            label="From an adventure"
            value={adventure !== undefined}
            onChange={(on) => change({ adventurous: on })}
          />
        )}
        {madeUp && (
          <Stepper
            label="Levels"
            value={length}
            min={1}
            max={MAX_LEVELS}
            onChange={(levels) => change({ length: levels })}
          />
        )}
        {madeUp && (
          <Switch label="Write the Doom yourself" value={ownDoom} onChange={(on) => change({ ownDoom: on })} />
        )}
        {mode === 'group' && (
          <p className="muted">
            Once it has begun, invite the others or pass the screen round. A guest takes one of these characters or
            brings another, so remove any that nobody will play.
          </p>
        )}
      </div>
      {offered && (
        <>
          <AdventurePicker chosen={offered.name} onChoose={({ name }) => change({ adventure: name })} />
          <p className="muted">
            Write or import others on <a href="#/shelf/adventure">your shelf</a>.
          </p>
        </>
      )}
      {ownDoom && <DoomFields value={doom} onChange={(written) => change({ doom: written })} />}

      <div className="fs-sides">
        <div className="stack">
          <div className="row">
            <h2>{duel ? 'The duellists' : 'The party'}</h2>
            {!duel && <AddMember party={party} content={content} onChange={(members) => change({ party: members })} />}
          </div>
          <Party
            party={party}
            content={content}
            duel={duel}
            botAt={botAt}
            onChange={(members) => change({ party: members })}
          />
          {duel && (
            <Chance
              of={sheets[0]?.name ?? ''}
              matchup={{ party: sheets.slice(0, 1), opponents: sheets.slice(1), kind }}
            />
          )}
        </div>
        {battle && (
          <div className="stack">
            <div className="row">
              <h2>The opposition</h2>
              <PlayedBy who="the opponents" value={gm} onChange={(bot) => change({ gm: bot })} />
            </div>
            <Opponents
              kind={battle}
              opponents={opponents}
              party={sheets}
              content={content}
              onChange={(cast) =>
                setSetup((now) => ({ ...now, casting: { ...now.casting, ...recast(casting, cast) } }))
              }
            />
          </div>
        )}
      </div>
      {mode === 'fight' && (
        <PlacePicker
          value={backdrop}
          onChange={(place) => change({ backdrop: place })}
          picture={picture}
          onPicture={(own) => change({ picture: own })}
        />
      )}
      <SettingsPanel
        value={settings}
        story={mode !== 'fight'}
        anyVolume={drawsDoom ? { value: anyVolume, onChange: (on) => change({ anyVolume: on }) } : undefined}
        onChange={(chosen) => change({ settings: chosen })}
      />
    </div>
  );
}
