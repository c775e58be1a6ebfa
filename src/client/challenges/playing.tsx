import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { RuleList } from '../board/rule-list.js';
import { toPuzzle } from '../board/puzzle-fields.js';
import type { HandedInFragment, PlayingFragment, SetPuzzleFragment } from '../generated/graphql.js';
import { dateInWords } from '../ui/dates.js';
import { DialogButton } from '../ui/dialog.js';
import { Form } from '../ui/form.js';
import { IN_PLACE } from '../ui/in-place.js';
import { Empty } from '../ui/states.js';
import { Attempting } from './attempting.js';
import { attemptsAt, markOf, MARKS } from './mark.js';
import { useOutbox } from './outbox.js';
import { Review } from './review.js';
import { openingOf, scheduleInWords, usePhase } from './schedule.js';
import { keepSeat, type Seat } from './seat.js';
import { Standings } from './standings.js';

interface PlayingProps {
  readonly challenge: PlayingFragment;
  readonly player: NonNullable<PlayingFragment['player']>;
  readonly seat: Seat;
  readonly onHandedIn: () => Promise<void>;
}

/** The puzzle that the address names, or else the first; of a daily challenge, today's. */
function useChosen({
  puzzles,
  hoursBetweenPuzzles,
}: PlayingFragment): SetPuzzleFragment | undefined {
  // Fixed on arrival, so that a puzzle which opens does not take away the one being played.
  const [opening] = useState(hoursBetweenPuzzles === null ? 1 : puzzles.length || 1);
  return (
    puzzles[Number(useSearchParams()[0].get('puzzle')) - 1] ?? puzzles[opening - 1] ?? puzzles[0]
  );
}

export function Playing({ challenge, player, seat, onHandedIn }: PlayingProps): ReactNode {
  const { name, puzzles, puzzleCount, maxAttempts, showStandings } = challenge;
  const phase = usePhase(challenge);
  const outbox = useOutbox(seat, onHandedIn);
  const entry = useChosen(challenge);
  const attempts = entry ? attemptsAt(player.attempts, entry.number) : [];
  // The owner sees every solution, and may still want to try their own challenge.
  const isDone =
    phase === 'closed' || markOf(attempts) === 'solved' || attempts.length === maxAttempts;

  return (
    <div className="playing">
      <header className="row">
        <h1 dir="auto">{name}</h1>
        <p className="quiet">
          <bdi>{player.name}</bdi> · {player.solved} of {puzzleCount} solved
          {phase === 'closed' && ' · Closed'}
        </p>
      </header>
      {!entry && (
        <Empty>
          You are in. {scheduleInWords(phase === 'open' ? 'waiting' : phase, challenge)}.
        </Empty>
      )}
      <PuzzleTabs puzzles={puzzles} chosen={entry} attempts={player.attempts} />
      {entry?.solution && isDone ? (
        <Review key={`${entry.number} ${attempts.length}`} entry={entry} attempts={attempts} />
      ) : (
        entry && (
          <Attempting
            key={entry.number}
            entry={entry}
            attempts={attempts}
            maxAttempts={maxAttempts}
            isDone={isDone}
            outbox={outbox}
          />
        )
      )}
      {entry && (
        <section className="card">
          <h2 dir="auto">
            {entry.number}. {entry.name}
          </h2>
          <RuleList puzzle={toPuzzle(entry)} />
        </section>
      )}
      {entry && phase === 'open' && puzzles.length < puzzleCount && (
        <p className="quiet">
          The next puzzle opens {dateInWords(openingOf(challenge, puzzles.length + 1))}.
        </p>
      )}
      <div className="buttons">
        {showStandings && (
          <DialogButton label="Standings">
            {() => <Standings seat={seat} playerId={player.id} />}
          </DialogButton>
        )}
        <DialogButton label="Play as someone else">
          {() => (
            <Form
              submit="Leave for good"
              tone="danger"
              onSubmit={() => Promise.resolve(keepSeat(seat.challengeId))}
            >
              <p>
                The marks of <bdi>{player.name}</bdi> stay, but nobody can play on under that name.
              </p>
            </Form>
          )}
        </DialogButton>
      </div>
    </div>
  );
}

/** What a closed challenge shows to someone who did not play. */
export function Answers({ challenge }: { challenge: PlayingFragment }): ReactNode {
  const entry = useChosen(challenge);
  if (!entry?.solution) return null;
  return (
    <>
      <PuzzleTabs puzzles={challenge.puzzles} chosen={entry} attempts={[]} />
      <Review key={entry.number} entry={entry} attempts={[]} />
    </>
  );
}

function PuzzleTabs({
  puzzles,
  chosen,
  attempts,
}: {
  chosen?: SetPuzzleFragment;
  puzzles: readonly SetPuzzleFragment[];
  attempts: readonly HandedInFragment[];
}): ReactNode {
  const [, setParameters] = useSearchParams();
  const tabs = useRef<HTMLElement>(null);
  useEffect(() => {
    tabs.current
      ?.querySelector('[aria-current=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [chosen?.number]);
  if (puzzles.length < 2) return null;
  return (
    <nav ref={tabs} className="puzzle-tabs" aria-label="Puzzles">
      {puzzles.map(({ number }) => {
        const mark = markOf(attemptsAt(attempts, number));
        return (
          <button
            key={number}
            className="button small"
            data-mark={mark}
            aria-current={number === chosen?.number}
            aria-label={`Puzzle ${number}, ${MARKS[mark].words}`}
            onClick={() => setParameters({ puzzle: String(number) }, IN_PLACE)}
          >
            {number} {MARKS[mark].sign}
          </button>
        );
      })}
    </nav>
  );
}
