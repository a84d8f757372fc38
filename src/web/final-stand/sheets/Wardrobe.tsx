import clothes from 'icon:kimono';
import dice from 'icon:perspective-dice-six-faces-random';
import { type ReactNode, useState } from 'react';
import { same } from '../../../engine/json.ts';
import {
  ACCESSORIES,
  type Appearance,
  appearanceOf,
  BUILDS,
  CARRIED,
  type Costume,
  CUTS,
  dressed,
  FEATURES,
  HAIRSTYLES,
  HEADGEAR,
  type Speaker,
} from '../../../games/final-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Segmented } from '../../kit/controls.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { uiRandom } from '../../kit/seed.ts';
import { offerUndo } from '../../kit/toast.tsx';
import { PicturePicker } from '../../pictures/PicturePicker.tsx';
import { DYES, SKINS } from '../art/dyes.ts';
import { costumeOf, type Likeness } from '../art/outfit.ts';
import { surpriseCostume } from '../art/surprise.ts';
import { extra } from '../art/townsfolk.ts';
import { labelled } from '../parts/inputs.tsx';
import { Pinup, Portrait } from '../parts/Portrait.tsx';
import { type Fitting, Ornaments, Rail, Swatches } from './rails.tsx';
import './wardrobe.css';

/** A fighter, or someone who has only a name. */
type Wearer = Likeness | Speaker;

const SHELVES = {
  body: (fitting) => (
    <>
      <Swatches {...fitting} part="skin" label="Skin" colours={SKINS} />
      <Rail {...fitting} part="build" label="Build" options={BUILDS} />
    </>
  ),
  hair: (fitting) => (
    <>
      <Swatches {...fitting} part="hairColour" label="Hair colour" colours={DYES} />
      <Rail {...fitting} part="hair" label="Hairstyle" options={HAIRSTYLES} closeUp />
    </>
  ),
  face: (fitting) => <Ornaments {...fitting} part="face" label="Features" options={FEATURES} closeUp />,
  hat: (fitting) => <Rail {...fitting} part="headgear" label="Headgear" options={HEADGEAR} closeUp />,
  clothes: (fitting) => (
    <>
      <Rail {...fitting} part="cut" label="Cut" options={CUTS} />
      <Swatches {...fitting} part="coat" label="Coat" colours={DYES} byStyle />
      <Swatches {...fitting} part="trim" label="Trim" colours={DYES} byStyle />
      <Swatches {...fitting} part="trousers" label="Trousers" colours={DYES} byStyle />
    </>
  ),
  kit: (fitting) => (
    <>
      <Ornaments {...fitting} part="wears" label="Wears" options={ACCESSORIES} />
      <Rail {...fitting} part="carries" label="Carries" options={CARRIED} />
    </>
  ),
} satisfies Record<string, (fitting: Fitting) => ReactNode>;
type Shelf = keyof typeof SHELVES;

interface WardrobeProps {
  of: Wearer;
  onChange(appearance: Appearance): void;
}

/** Chooses how someone is drawn, one shelf at a time, and their portrait. The first choice spells the whole costume out. */
export function Wardrobe({ of, onChange }: WardrobeProps): ReactNode {
  const [shelf, setShelf] = useState<Shelf>('body');
  const [surprise, setSurprise] = useState<Costume>();
  const { portrait, ...model } = 'rank' in of ? of : extra(of);
  const worn = costumeOf(model);
  const wear = (costume: Costume | undefined): void => onChange(appearanceOf({ costume, portrait }));
  const replace = (costume: Costume | undefined): void => {
    wear(costume);
    // Leafing through surprises leaves the offer to bring back the look that came before them.
    if (of.costume && !same(of.costume, surprise)) offerUndo('The old look has been put away.', () => wear(of.costume));
    setSurprise(costume);
  };
  return (
    <div className="fs-wardrobe">
      <div className="fs-mirror">
        <Pinup of={model} />
        <div className="stack">
          <Portrait of={{ ...model, portrait }} />
          <Button small icon={dice} onClick={() => replace(surpriseCostume(uiRandom))}>
            Surprise me
          </Button>
          <Button
            small
            tip="Lets the name and the Way settle the look again."
            whyNot={!of.costume && 'Nothing has been chosen yet.'}
            onClick={() => replace(undefined)}
          >
            Usual look
          </Button>
        </div>
      </div>
      <div className="stack">
        <Segmented
          unlabelled
          label="Part of the look"
          value={shelf}
          options={labelled(Object.keys(SHELVES) as Shelf[])}
          onChange={setShelf}
        />
        {SHELVES[shelf]({ model, worn, onWear: wear })}
        <PicturePicker
          label="Portrait"
          use="portrait"
          value={portrait}
          onChange={(picture) => onChange(appearanceOf({ costume: of.costume, portrait: picture }))}
        />
        {portrait && (
          <small className="muted">The portrait is shown for the face. The drawn figure still takes the stage.</small>
        )}
      </div>
    </div>
  );
}

/** A wardrobe whose changes are a draft until they are worn. */
export function FittingRoom({ of, onDone }: { of: Wearer; onDone(appearance: Appearance): unknown }): ReactNode {
  const [appearance, setAppearance] = useDraft('look', appearanceOf(of));
  return (
    <>
      <Wardrobe of={dressed(of, appearance)} onChange={setAppearance} />
      <div className="row fs-done">
        <Button look="primary" onClick={() => onDone(appearance)}>
          Wear this
        </Button>
      </div>
    </>
  );
}

/** Opens the wardrobe of someone in a list. Pass what `onChange` is given to `dressed`. */
export function LookButton({ of, onChange }: WardrobeProps): ReactNode {
  const title = of.name ? `${of.name}’s look` : 'Look';
  return (
    <Opener small wide draft icon={clothes} label="Look" aria-label={title} title={title}>
      {(done) => (
        <FittingRoom
          of={of}
          onDone={(appearance) => {
            onChange(appearance);
            done();
          }}
        />
      )}
    </Opener>
  );
}
