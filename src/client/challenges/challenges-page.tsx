import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { countOf } from '../../common/wording.js';
import { useViewer } from '../account/session.js';
import { UNCACHED } from '../api/client.js';
import { ChallengesDocument, type ChallengesQuery } from '../generated/graphql.js';
import { useListAddress } from '../lists/address.js';
import { Pager } from '../lists/pager.js';
import { Empty, Pending } from '../ui/states.js';
import { useTitle } from '../ui/title.js';
import { CodePage } from './code-page.js';
import { scheduleInWords, usePhase } from './schedule.js';

/** Someone with no account has no challenges, and has most likely come to play one. */
export function ChallengesPage(): ReactNode {
  return useViewer() === null ? <CodePage /> : <OwnChallenges />;
}

function OwnChallenges(): ReactNode {
  useTitle('Challenges');
  const query = useQuery(ChallengesDocument, {
    variables: { after: useListAddress().page.after },
    ...UNCACHED,
  });
  const challenges = query.data?.challenges;
  if (!challenges) return <Pending query={query} />;
  return (
    <>
      <header className="row">
        <h1>Challenges</h1>
        <Link className="button" to="/play">
          Join with a code
        </Link>
      </header>
      {challenges.nodes.length === 0 && (
        <Empty>
          <p>
            A challenge is a set of puzzles with the answers held back. Open a board or a
            collection, and choose “Set as a challenge”.
          </p>
          <Link className="button primary" to="/collections">
            Go to your collections
          </Link>
        </Empty>
      )}
      <ul className="rows">
        {challenges.nodes.map((challenge) => (
          <Row key={challenge.id} challenge={challenge} />
        ))}
      </ul>
      <Pager pageInfo={challenges.pageInfo} isOneWay />
    </>
  );
}

function Row({
  challenge,
}: {
  challenge: ChallengesQuery['challenges']['nodes'][number];
}): ReactNode {
  const { id, name, puzzleCount, standings } = challenge;
  const phase = usePhase(challenge);
  return (
    <li className="card">
      <div className="heading">
        <h2 dir="auto">
          <Link to={`/challenges/${id}`}>{name}</Link>
        </h2>
        <p className="quiet">
          {countOf(puzzleCount, 'puzzle')} · {countOf(standings!.totalCount, 'player')} ·{' '}
          {scheduleInWords(phase, challenge)}
        </p>
      </div>
    </li>
  );
}
