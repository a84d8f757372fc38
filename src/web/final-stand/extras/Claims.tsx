import { type ReactNode, useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Tiles, Words } from '../parts/inputs.tsx';
import type { FormProps } from './ExtraButton.tsx';

/** Quirks and flourishes, each with a line to use or rewrite. */
export function Claims({ offer: { offers }, take }: FormProps<'claim'>): ReactNode {
  const [name, setName] = useState(offers.find(({ left }) => left > 0)?.name);
  const [drafts, setDrafts] = useState(new Map<string, string>());
  const claim = offers.find((each) => each.name === name) ?? offers[0];
  if (!claim) return null;
  const words = drafts.get(claim.name) ?? claim.suggestion;
  const tiles = offers.map((each) => ({
    value: each.name,
    label: each.name,
    picture: <span className="fs-pay">{each.left > 0 ? `+${each.chi} Chi` : 'Spent'}</span>,
    note: `${each.kind}, ${each.left} of ${each.uses} left`,
  }));
  return (
    <>
      <Tiles label="Something to say or do" width="6.4rem" value={claim.name} tiles={tiles} onChange={setName} />
      <Words
        label="In your words"
        rows={3}
        value={words}
        onChange={(text) => setDrafts(new Map(drafts).set(claim.name, text))}
      />
      <Button look="primary" onClick={() => take({ type: 'claim', name: claim.name, words })}>
        {claim.left > 0 ? `Claim ${claim.chi} Chi` : 'Do it for nothing'}
      </Button>
    </>
  );
}
