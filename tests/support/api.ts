import { builtIn } from '../../src/games/final-stand/content/index.ts';
import { DEFAULT_SETTINGS } from '../../src/games/final-stand/model/index.ts';
import { readFighter } from '../../src/games/final-stand/sheets/index.ts';

/** Calls a server as a script would. */
export function apiAt(address: string) {
  async function call(method: string, path: string, token?: string, body?: unknown) {
    const response = await fetch(`${address}${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { 'content-type': body instanceof Uint8Array ? 'image/png' : 'application/json' }),
      },
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  function game(ticket) {
    const get = (path = '') => call('GET', `/api/games/${ticket.id}${path}`, ticket.token);
    const post = (path: string, body: unknown) => call('POST', `/api/games/${ticket.id}${path}`, ticket.token, body);
    return {
      ticket,
      get,
      post,
      /** Plays as the hints say, to the end or for so many moves. */
      async follow(moves = 5000) {
        for (let move = 0; move < moves && !(await get()).body.over; move++) {
          const { seq, seat, action } = (await get('/hint')).body;
          const { status, body } = await post('/actions', { seq, seat, action });
          if (status !== 200) throw new Error(`A hint was refused: ${JSON.stringify([action, body])}`);
        }
      },
      /** Invites a guest and gives them a seat. */
      async seat(seat: string) {
        const invitation = (await post('/links', { for: 'guests' })).body;
        const guest = game((await game(invitation).post('/members', { name: `Guest in ${seat}` })).body);
        await post('/commands', { type: 'seat', seat, member: (await guest.get()).body.you });
        return guest;
      },
    };
  }

  async function create(newGame: object) {
    const { status, body } = await call('POST', '/api/games', undefined, newGame);
    if (status !== 201) throw new Error(JSON.stringify(body));
    return game(body);
  }
  return { call, game, create };
}

/** A casual duel between two people. With enough energy it outlasts any test. */
export function duelInput(energy?: number) {
  const party = ['Hunting Tiger Smooth Operator', 'Burning Mantis Old Master'].map((text) => {
    const sheet = readFighter(text, builtIn).value;
    return { sheet: { ...sheet, energy: energy ?? sheet.energy }, computer: false };
  });
  const settings = { ...DEFAULT_SETTINGS, claims: false };
  return { mode: 'fight', kind: 'casual', party, opponents: [], gm: 'computer', backdrop: 'street', settings } as const;
}
