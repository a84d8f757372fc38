// boardgame.io's own server, keeping the benchmark's duel in memory. It prints its address as ours does.
import { duelInput } from '../../tests/support/api.ts';
import { boardgame, duelGame } from '../peers/boardgame-io.ts';

const server = boardgame('server').Server({ games: [duelGame(duelInput(999))], origins: [] });
await server.db.connect();
const listening = server.app.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${listening.address().port}`));
