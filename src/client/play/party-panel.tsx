import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { startSquare, type Puzzle } from '../../engine/puzzle/puzzle.js';
import { UNCACHED } from '../api/client.js';
import { toPuzzleInput } from '../board/puzzle-fields.js';
import { PLAYER_COUNTS } from '../board/use-parameter.js';
import { percent } from '../board/words.js';
import { WinOddsDocument } from '../generated/graphql.js';
import { Action } from '../ui/buttons.js';
import { Select } from '../ui/form.js';
import { outcomeInWords, placeInWords } from './move-words.js';
import { throwDice, type Party, type Position } from './party.js';

interface PartyPanelProps {
  readonly puzzle: Puzzle;
  readonly party: Party;
  readonly position: Position;
  readonly onChange: (party: Party) => void;
}

const SEATS = ['Red', 'Blue', 'Green', 'Orange', 'Purple', 'Black'];

export function PartyPanel({ puzzle, party, position, onChange }: PartyPanelProps): ReactNode {
  const { players, throws } = party;
  const { seat, isWon, moves } = position;
  const odds = useOdds(puzzle, position);
  const roll = (): void => onChange({ players, throws: [...throws, throwDice(puzzle.rules)] });
  return (
    <>
      <div className="thrown">
        <Action className="button primary" isUsable={!isWon} onPress={roll}>
          Roll for {SEATS[seat]}
        </Action>
        {throws.at(-1)?.map((face, index) => (
          // A new key for each throw makes the die tumble again.
          <b key={`${throws.length} ${index}`} className="die" aria-hidden>
            {face}
          </b>
        ))}
      </div>
      <p className="status" role="status" data-tone={isWon ? 'good' : 'plain'}>
        {commentary(puzzle, position)}
      </p>
      <table className="figure-table seats">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Square</th>
            <th scope="col">Chance to win</th>
          </tr>
        </thead>
        <tbody>
          {moves.map((made, each) => (
            <tr key={each} aria-current={each === seat}>
              <th scope="row" data-seat={each}>
                {each + 1}. {SEATS[each]}
              </th>
              <td>{(made.at(-1)?.to ?? startSquare(puzzle)) || 'start'}</td>
              <td>{odds[each]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="fields">
        {throws.length === 0 ? (
          <Select
            label="Players"
            value={players}
            onChange={({ target }) => onChange({ players: Number(target.value), throws })}
          >
            {PLAYER_COUNTS.slice(1).map((count) => (
              <option key={count}>{count}</option>
            ))}
          </Select>
        ) : (
          <button className="button" onClick={() => onChange({ players, throws: [] })}>
            New game
          </button>
        )}
      </div>
    </>
  );
}

function commentary(puzzle: Puzzle, { last, seat, isWon }: Position): string {
  if (!last)
    return `Everyone starts ${placeInWords(startSquare(puzzle))}. ${SEATS[0]} rolls first.`;
  const next = isWon ? 'wins!' : seat === last.seat ? 'rolls again.' : 'is next.';
  return `${SEATS[last.seat]} rolled ${last.move.roll}: ${outcomeInWords(puzzle, last.move)}. ${SEATS[seat]} ${next}`;
}

/** Each seat's chance, in words. The API counts seats from the one that rolls next. */
function useOdds(puzzle: Puzzle, { settled, seat, isWon }: Position): string[] {
  const players = settled.length;
  const from = settled.map((_, place) => settled[(seat + place) % players]!);
  const { data, error } = useQuery(WinOddsDocument, {
    ...UNCACHED,
    variables: { puzzle: toPuzzleInput(puzzle), players, from },
    skip: isWon,
  });
  if (isWon) return settled.map((_, each) => (each === seat ? 'won' : 'lost'));
  const odds = data?.puzzle.analysis?.race?.winOdds;
  if (!odds) return settled.map(() => (error ? 'unknown' : '…'));
  return odds.map((_, each) => percent(odds[(each - seat + players) % players]!));
}
