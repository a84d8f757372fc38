import type { ReactNode } from 'react';
import type { Pose } from '../art/poses.ts';
import { findFighter, useTable } from '../handle.ts';
import { Tableau } from '../stage/Tableau.tsx';
import { whereabouts } from '../story/whereabouts.ts';

/** The fighters in a deed, by id. Without a pose, each stands in its form's stance. */
export type Cast = readonly [id: string, pose?: Pose][];

/** A deed that is about to be done, pictured where the party is. */
export function Vignette({ cast }: { cast: Cast }): ReactNode {
  const table = useTable();
  const party = cast.flatMap(([id, pose]) => {
    const sheet = findFighter(table.view, id)?.sheet;
    return sheet ? [{ sheet, pose }] : [];
  });
  return (
    <div className="fs-vignette">
      <Tableau backdrop={whereabouts(table).backdrop} party={party} faceToFace />
    </div>
  );
}
