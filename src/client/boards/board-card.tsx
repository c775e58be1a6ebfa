import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { countOf } from '../../common/wording.js';
import { isGradable } from '../../engine/analysis/difficulty.js';
import { amount } from '../board/words.js';
import type { BoardCardFragment, Difficulty } from '../generated/graphql.js';
import { SelectBox, type Selection } from '../lists/selection.js';
import { Thumbnail } from './thumbnail.js';

export const DIFFICULTIES: Record<Difficulty, string> = {
  EASY: 'Easy',
  MEDIUM: 'Medium',
  HARD: 'Hard',
  BRUTAL: 'Brutal',
};

interface BoardCardProps {
  readonly board: BoardCardFragment;
  readonly path: string;
  readonly token?: string;
  readonly selection?: Selection;
}

export function BoardCard({ board, path, token, selection }: BoardCardProps): ReactNode {
  const { id, name, rows, columns, solve, expectedTurns } = board;
  const grade = gradeOf(board);
  return (
    <li className="card tile">
      <Thumbnail board={board} token={token} />
      <div className="tile-name">
        <h2>
          <Link to={path} dir="auto">
            {name}
          </Link>
        </h2>
        {selection && <SelectBox selection={selection} id={id} name={name} />}
      </div>
      <p className="quiet">
        {rows} × {columns}
        {solve?.solvable && ` · ${countOf(solve.moves, 'roll')} at best`}
      </p>
      {expectedTurns !== null && <p className="quiet">{amount(expectedTurns)} turns on average</p>}
      <p className="verdict">
        <span className="quiet">
          By <bdi>{board.owner.name}</bdi>
          {board.viewerCanEdit && (board.visibility === 'PUBLIC' ? ' · Public' : ' · Private')}
        </span>
        {grade && (
          <span className="grade" data-grade={grade}>
            {grade}
          </span>
        )}
      </p>
    </li>
  );
}

function gradeOf({ rows, columns, solve, difficulty }: BoardCardFragment): string | undefined {
  if (difficulty) return DIFFICULTIES[difficulty];
  if (!solve) return undefined;
  if (!solve.solvable) return 'Unsolvable';
  // What is left has no average: it has a trap, or its games are too long to measure.
  return isGradable({ rows, columns }) ? 'May never end' : undefined;
}
