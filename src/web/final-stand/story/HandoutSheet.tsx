import type { ReactNode } from 'react';
import type { Handout } from '../../../games/final-stand/model/index.ts';
import { usePicture } from '../../pictures/usePicture.ts';
import './handout-sheet.css';

export function HandoutSheet({
  handout: { title, text, picture },
  note,
}: {
  handout: Handout;
  note?: string | undefined;
}): ReactNode {
  const address = usePicture(picture);
  return (
    <figure className="fs-handout">
      <figcaption>
        {title} {note && <small>{note}</small>}
      </figcaption>
      {address && <img src={address} alt={title} />}
      {text.trim() && <p>{text}</p>}
    </figure>
  );
}
