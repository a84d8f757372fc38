import { type ReactNode, useCallback, useEffect } from 'react';
import { InputError } from '../../../engine/errors.ts';
import { BLANK_ADVENTURE } from '../../../games/final-stand/model/index.ts';
import { reference } from '../../../games/final-stand/reference/index.ts';
import { connection } from '../../connection/connect.ts';
import { Reference } from '../../kit/Term.tsx';
import { useLoaded } from '../../kit/useLoaded.ts';
import { Loading, Trouble } from '../../kit/Waiting.tsx';
import { Site } from '../../site/Site.tsx';
import { Editor } from './Editor.tsx';
import { adventureIn, EXAMPLE, editorAddress } from './file.ts';
import { type Kept, useKeeping } from './useKeeping.ts';

async function open(origin: string, encoded = ''): Promise<Kept> {
  if (origin !== 'shelf') return { adventure: origin === 'example' ? adventureIn(EXAMPLE) : BLANK_ADVENTURE };
  const name = decodeURIComponent(encoded);
  const item = (await connection.shelf.items()).find((each) => each.kind === 'adventure' && each.name === name);
  if (!item) throw new InputError(`your shelf has no adventure called “${name}”.`);
  return { adventure: adventureIn(item.text), item };
}

/** `origin` is "new", "example", or "shelf" with a name. */
export default function AdventurePage({ origin, name }: { origin: string; name: string | undefined }): ReactNode {
  const { value, problem } = useLoaded(useCallback(() => open(origin, name), [origin, name]));
  return (
    <Site title="Adventure" game="final-stand">
      <Reference value={reference}>
        {problem && <Trouble title="It could not be opened">{problem}</Trouble>}
        {value ? <Opened opened={value} origin={origin} /> : !problem && <Loading />}
      </Reference>
    </Site>
  );
}

function Opened({ opened, origin }: { opened: Kept; origin: string }): ReactNode {
  const { adventure, item, unsaved, problem } = useKeeping(opened, origin);
  const name = item?.name;
  // The address follows its name, without the page being made anew under the writer's hands.
  useEffect(() => {
    if (name) history.replaceState(history.state, '', editorAddress(name));
  }, [name]);
  const untouched = origin === 'example' ? 'Change anything, and the copy is yours.' : 'It is kept as you write.';
  const status = problem ? (
    <p className="grow problem" role="alert">
      It is kept in this browser only, since the shelf would not take it. {problem}
    </p>
  ) : (
    <p className="grow muted">
      {unsaved ? (
        'Keeping it…'
      ) : item ? (
        <>
          Kept on <a href="#/shelf/adventure">your shelf</a>.
        </>
      ) : (
        untouched
      )}
    </p>
  );
  return <Editor adventure={adventure} status={status} />;
}
