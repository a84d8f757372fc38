import biceps from 'icon:biceps';
import laurels from 'icon:laurels';
import teapot from 'icon:teapot';
import { clsx } from 'clsx';
import { type ReactNode, use } from 'react';
import { contenderOf } from '../../../games/final-stand/advice/index.ts';
import { slashed, type WareOffer } from '../../../games/final-stand/model/index.ts';
import { wareName } from '../../../games/final-stand/narration/index.ts';
import { Button } from '../../kit/Button.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { Opener } from '../../kit/Opener.tsx';
import { Term } from '../../kit/Term.tsx';
import { Splitter } from '../parts/Piles.tsx';
import { EMBLEMS } from '../parts/Prize.tsx';
import { ifOfType, useTable } from '../playback/handle.ts';
import { AskingContext, useAsking } from '../prompts/asking.ts';
import { Offer } from './Offer.tsx';

export function Stall({ wares, standing }: { wares: readonly WareOffer[]; standing: number }): ReactNode {
  return (
    <section className="fs-stall" aria-label="For sale">
      <h2>
        <span>
          <Icon path={laurels} /> {standing} <Term rule="courtyard">Standing to spend</Term>
        </span>
      </h2>
      <div className="fs-wares">
        {wares.map((offer) => (
          <WareCard key={offer.index} offer={offer} />
        ))}
      </div>
    </section>
  );
}

/** Training asks for its split first, unless it is the hint, which brings one. */
function WareCard({ offer }: { offer: WareOffer }): ReactNode {
  const { index, ware, effect, sold, disabled } = offer;
  const asking = use(AskingContext);
  const { sheet } = contenderOf(useTable().view);
  const hint = ifOfType('buy', asking?.hint);
  const action = hint?.ware === index ? hint : { type: 'buy' as const, ware: index };
  const resplits = ware.kind === 'training' && !sheet.haze;
  const split = resplits && (action.split ? `Split ${slashed(action.split)}` : 'Any new split');
  const className = clsx('fs-ware', { sold });
  const face = (
    <>
      <Icon path={ware.kind === 'reward' ? EMBLEMS[ware.reward.kind] : ware.kind === 'rest' ? teapot : biceps} />
      <strong>{wareName(ware)}</strong>{' '}
      <small>
        {sold ? (ware.kind === 'reward' ? 'Yours' : 'Done') : [effect, split].filter(Boolean).join('. ') || disabled}
      </small>{' '}
      <b className="fs-price">
        {sold ? '✓' : ware.price}
        <span className="visually-hidden">{sold || ' Standing'}</span>
      </b>
    </>
  );
  if (!asking || !resplits || action === hint) {
    return (
      <Offer className={className} action={action} whyNot={disabled}>
        {face}
      </Offer>
    );
  }
  return (
    <Opener look="bare" className={clsx('fs-choice', className)} whyNot={disabled} label={face} title="Training">
      {() => <Training offer={offer} />}
    </Opener>
  );
}

function Training({ offer: { index, ware, effect } }: { offer: WareOffer }): ReactNode {
  const { send } = useAsking();
  const { sheet, split: present } = contenderOf(useTable().view);
  const [split, setSplit, discard] = useDraft(`training of ${sheet.action}`, present);
  return (
    <>
      <p>
        The wooden dummy has nowhere else to be. Share out your {sheet.action} dice as you like, or leave them as they
        are. {effect && <strong>{effect}.</strong>}
      </p>
      <Splitter label="New split" value={split} onChange={setSplit} />
      <Button look="primary" onClick={async () => (await send({ type: 'buy', ware: index, split })) && discard()}>
        Train for {ware.price} Standing
      </Button>
    </>
  );
}
