// Prints CURVE.party of src/games/last-stand/bots/assaults.ts: the power at which four heroes win as often as one should.
// It is a Robbins-Monro search: each win makes the next Siege harder and each loss easier, by ever smaller steps.
import { CURVE } from '../../src/games/last-stand/bots/assaults.ts';
import { partyFor, playSiege } from '../last-stand/siege.ts';

const RUNS = 150;
const WINS = 0.45;
const step = (run: number) => 0.8 / (run + 10);

CURVE.party = 1.25;
for (let run = 0; run < RUNS; run++) {
  const { won } = playSiege({ seed: `fit ${run}`, heroes: partyFor(run, 4) });
  CURVE.party += step(run) * (Number(won) - WINS);
}
console.log(`party: ${CURVE.party.toFixed(2)}`);
