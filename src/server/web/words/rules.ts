import { countOf } from '../../../common/wording.js';
import { lastSquare, startSquare, type Puzzle } from '../../../engine/puzzle/puzzle.js';
import { faceChances, type Rules } from '../../../engine/puzzle/rules.js';
import { placeInWords } from './moves.js';
import { percent } from './numbers.js';

/** One sentence for each rule. */
export function rulesInWords(puzzle: Puzzle): string[] {
  const { overshoot, chainJumps, rollAgainOnHighest, dice, faces } = puzzle.rules;
  const last = lastSquare(puzzle);
  return [
    `Start ${placeInWords(startSquare(puzzle))}, and finish on square ${last}.`,
    diceInWords(puzzle.rules),
    {
      STAY: `A roll that would pass square ${last} leaves the token where it is.`,
      BOUNCE: `A roll that would pass square ${last} bounces back by what is left of it.`,
      WIN: `A roll that passes square ${last} wins too.`,
    }[overshoot],
    chainJumps
      ? 'When a snake or ladder ends where another starts, the token takes that one too.'
      : 'A roll takes at most one snake or ladder.',
    ...(rollAgainOnHighest ? [`Rolling ${dice * faces} earns another roll in the same turn.`] : []),
  ];
}

function diceInWords(rules: Rules): string {
  const { dice, faces, weights } = rules;
  const kind = weights ? 'loaded' : 'fair';
  const roll =
    dice === 1
      ? `Roll one ${kind} die with ${countOf(faces, 'face')}.`
      : `Roll ${dice} ${kind} dice with ${countOf(faces, 'face')} each, and add them up.`;
  if (!weights) return roll;
  const chances = faceChances(rules).map(percent).join(', ');
  return `${roll} From 1 up, the faces have the chances ${chances}.`;
}
