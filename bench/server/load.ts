import { setTimeout } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { Random } from '../../src/engine/random.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { sitBySocket } from '../../src/web/connection/socket.ts';
import { apiAt, duelInput } from '../../tests/support/api.ts';
import { quantile } from '../figures.ts';
import { move, seatOfPlayer } from '../peers/boardgame-io.ts';

const WARM_UP_MS = 3000;
const MEASURED_MS = 8000;
const SOCKET = { transports: ['websocket'], forceNew: true, reconnection: false };

const random = new Random('load');
const pick = (state, seat: string) => random.pick(finalStand.rules.candidates(state, seat, finalStand.content()));

/** Opens one duel with a socket for each player. `turn` is told of each decision, and how to answer it. */
type Seating = (address: string, turn: (answer: () => Promise<unknown>) => void) => Promise<{ close(): unknown }[]>;

export const standfast: Seating = async (address, turn) => {
  const host = await apiAt(address).create({ game: 'final-stand', input: duelInput(999) });
  return [host, await host.seat('p2')].map(({ ticket }) => {
    const update = ({ snapshot: { seq, view, turns } }) =>
      turns[0].decision && turn(() => sitting.act({ seq, action: pick(view, turns[0].seat) }));
    const sitting = sitBySocket(address, ticket, { update, ended() {}, connected() {}, present() {}, pointed() {} });
    return { close: sitting.leave };
  });
};

/** boardgame.io has no acknowledgement but the update that it sends back. */
export const boardgameIo: Seating = async (address, turn) => {
  const match = random.seed();
  const sockets = [];
  for (const player of ['0', '1']) {
    const socket = io(`${address}/duel`, SOCKET);
    let acknowledge = () => {};
    const see = (state) => {
      acknowledge();
      if (state.ctx.gameover || state.ctx.currentPlayer !== player) return;
      turn(
        () =>
          new Promise<void>((resolve) => {
            acknowledge = resolve;
            socket.emit('update', move(player, pick(state.G, seatOfPlayer(player))), state._stateID, match, player);
          }),
      );
    };
    socket.on('update', (_match, state) => see(state)).emit('sync', match, player, undefined, 2);
    see(await new Promise((synced) => socket.once('sync', (_match, { state }) => synced(state))));
    sockets.push(socket);
  }
  return sockets;
};

/** Every player answers the moment that it is their turn, so the server is never idle. */
export async function load(address: string, seating: Seating, tables: number) {
  let phase = 'seating';
  const held = [];
  const waits: number[] = [];
  const turn = async (answer) => {
    if (phase === 'seating') held.push(answer);
    if (phase === 'seating' || phase === 'done') return;
    const start = performance.now();
    await answer().catch((error) => phase === 'done' || Promise.reject(error));
    if (phase === 'measuring') waits.push(performance.now() - start);
  };

  const sockets = [];
  for (let table = 0; table < tables; table++) sockets.push(...(await seating(address, turn)));
  while (held.length < tables) await setTimeout(50);
  phase = 'warming';
  for (const answer of held) turn(answer);
  await setTimeout(WARM_UP_MS);
  phase = 'measuring';
  const start = performance.now();
  await setTimeout(MEASURED_MS);
  phase = 'done';
  const seconds = (performance.now() - start) / 1000;
  for (const socket of sockets) socket.close();
  return { perSecond: waits.length / seconds, p99: quantile(waits, 0.99) };
}
