import { useStore } from '@nanostores/react';
import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { HOST_MEMBER } from '../table/members/seating.ts';
import type { Ticket } from '../table/service/tokens.ts';
import { connection } from './connection/connect.ts';
import { ownerToken, rememberTicket } from './connection/tickets.ts';
import { GAMES, isGameId } from './games.ts';
import { Home } from './home/Home.tsx';
import { Drafts } from './kit/drafts.tsx';
import { theme } from './kit/preferences.ts';
import { PressShield } from './kit/press.tsx';
import { Toasts } from './kit/toast.tsx';
import { Loading, SafetyNet, Trouble } from './kit/Waiting.tsx';
import { redirect, useRoute } from './routes.ts';
import { GuestHome } from './sharing/GuestHome.tsx';
import { guestsOnly } from './sharing/status.ts';
import { Site } from './site/Site.tsx';

const GamePage = lazy(() => import('./table/GamePage.tsx'));
const JoinPage = lazy(() => import('./table/members/JoinPage.tsx'));
const NewGamePage = lazy(() => import('./home/NewGamePage.tsx'));
const RulesPage = lazy(() => import('./rules/RulesPage.tsx'));
const ShelfPage = lazy(() => import('./shelf/ShelfPage.tsx'));
const AdventurePage = lazy(() => import('./final-stand/adventure/AdventurePage.tsx'));
const LessonsPage = lazy(() => import('./lessons/LessonsPage.tsx'));
const PuzzlesPage = lazy(() => import('./puzzles/PuzzlesPage.tsx'));
const LabPage = lazy(() => import('./lab/LabPage.tsx'));
const ReplayPage = lazy(() => import('./replay/ReplayPage.tsx'));
const RecordPage = lazy(() => import('./record/RecordPage.tsx'));
const ChallengePage = lazy(() => import('./challenge/ChallengePage.tsx'));
const CompanionPage = lazy(() => import('./home/CompanionPage.tsx'));

/** The pages that can do without starting a game, and so without a server of one's own. */
const FOR_GUESTS = [
  'game',
  'watch',
  'join',
  'rules',
  'replay',
  'review',
  'simulated',
  'shared',
  'lab',
  'record',
  'shelf',
  'adventure',
];
/** These keep the same drafts whichever of their parts is on show. */
const ONE_FOLDER = ['lab', 'shelf', 'adventure'];

export function App(): ReactNode {
  const route = useRoute();
  const amGuest = useStore(guestsOnly);
  const chosenTheme = useStore(theme);
  useEffect(() => {
    document.documentElement.dataset.theme = chosenTheme;
  }, [chosenTheme]);

  return (
    <>
      <Drafts name={route.slice(0, ONE_FOLDER.includes(route[0] ?? '') ? 1 : 2).join(' ')}>
        <SafetyNet>
          <Suspense fallback={<Loading />}>
            {amGuest === false || FOR_GUESTS.includes(route[0] ?? '') ? (
              pageFor(route)
            ) : amGuest ? (
              <GuestHome />
            ) : (
              <Loading />
            )}
          </Suspense>
        </SafetyNet>
      </Drafts>
      <Toasts />
      <PressShield />
    </>
  );
}

function pageFor([page, ...rest]: string[]): ReactNode {
  const [subject, detail] = rest;
  if (page === undefined) return <Home />;
  if (page === 'owner' && subject) return <Arrival enter={async () => void ownerToken.set(subject)} />;
  if (page === 'game' && subject && detail) return <Arrival enter={() => enterGame({ id: subject, token: detail })} />;
  if (page === 'game' && subject) return <GamePage id={subject} />;
  if (page === 'watch' && subject && detail) return <GamePage id={subject} token={detail} />;
  if (page === 'join' && subject && detail) return <JoinPage id={subject} token={detail} />;
  if (page === 'new' && isGameId(subject)) return <NewGamePage game={subject} />;
  if (page === 'rules' && isGameId(subject)) return <RulesPage game={GAMES[subject].book} rule={detail} />;
  if ((page === 'replay' || page === 'simulated' || page === 'shared') && subject) {
    return <ReplayPage from={page} subject={subject} token={detail} />;
  }
  if (page === 'lessons') return <LessonsPage game={subject} lesson={detail} />;
  if (page === 'review' && subject) return <ReplayPage from="replay" subject={subject} token={detail} reviewing />;
  if (page === 'lab') return <LabPage experiment={subject} />;
  if (page === 'record') return <RecordPage />;
  if (page === 'challenge') return <ChallengePage key={rest.join('/')} path={rest.join('/')} />;
  if (page === 'puzzles') return <PuzzlesPage grade={subject} seed={detail} />;
  if (page === 'shelf') return <ShelfPage key={subject} opensAt={subject} />;
  if (page === 'adventure' && subject) return <AdventurePage key={rest.join('/')} origin={subject} name={detail} />;
  if (page === 'companion') return <CompanionPage />;
  return (
    <Site title="Not found">
      <Trouble title="There is no such page">The link may have been cut short on its way to you.</Trouble>
    </Site>
  );
}

/** Takes the key out of a link, so that it is not left in the address bar to be copied by accident. */
function Arrival({ enter }: { enter(): Promise<string | undefined> }): ReactNode {
  useEffect(() => {
    enter().then((next = '') => redirect(next));
  });
  return <Loading />;
}

/** In the host's own browser a guest's private link works in that tab alone, and takes nothing from the host. */
async function enterGame(ticket: Ticket): Promise<string> {
  const memberFor = (some: Promise<Ticket>): Promise<string | undefined> =>
    some.then(connection.look).then(
      ({ you }) => you,
      () => undefined,
    );
  const [held, brought] = await Promise.all([connection.ticket(ticket.id), Promise.resolve(ticket)].map(memberFor));
  if (held === HOST_MEMBER && brought !== HOST_MEMBER) return `watch/${ticket.id}/${ticket.token}`;
  rememberTicket(ticket);
  return `game/${ticket.id}`;
}
