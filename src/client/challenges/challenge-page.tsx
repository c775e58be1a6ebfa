import { useSubscription } from '@apollo/client/react';
import { useCallback, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { countOf } from '../../common/wording.js';
import { SignedIn } from '../account/signed-in.js';
import { client } from '../api/client.js';
import {
  MarksAsCsvDocument,
  MarksChangedDocument,
  OwnChallengeDocument,
  type MarksFragment,
} from '../generated/graphql.js';
import { useListAddress } from '../lists/address.js';
import { attempt } from '../ui/notices.js';
import { NotFound, Pending } from '../ui/states.js';
import { useTitle } from '../ui/title.js';
import './challenges.css';
import { Invitation } from './invitation.js';
import { MarksTable } from './marks-table.js';
import { scheduleInWords, usePhase } from './schedule.js';
import { SettingsButton, updateChallenge } from './settings.js';
import { useLive } from './use-live.js';

export function ChallengePage(): ReactNode {
  const id = useParams().id!;
  return (
    <SignedIn>
      <OwnChallenge key={id} id={id} />
    </SignedIn>
  );
}

function OwnChallenge({ id }: { id: string }): ReactNode {
  const { after } = useListAddress().page;
  const live = useLive<MarksFragment>(
    useCallback(async () => {
      const { data } = await client.query({
        query: OwnChallengeDocument,
        variables: { id, after },
        fetchPolicy: 'no-cache',
      });
      return data?.node?.__typename === 'Challenge' ? data.node : null;
    }, [id, after]),
  );
  const challenge = live.thing;
  useSubscription(MarksChangedDocument, {
    ...live.follow,
    variables: { code: challenge?.code ?? '', after },
  });
  useTitle(challenge?.name);

  if (challenge === undefined) return <Pending query={live} />;
  if (challenge === null) return <NotFound />;
  return (
    <>
      <Heading challenge={challenge} onChanged={live.refetch} />
      <Invitation challenge={challenge} />
      <MarksTable challenge={challenge} after={after} onChanged={live.refetch} />
    </>
  );
}

function Heading({
  challenge,
  onChanged,
}: {
  challenge: MarksFragment;
  onChanged: () => Promise<void>;
}): ReactNode {
  const { id, name, puzzleCount, maxAttempts, hoursBetweenPuzzles } = challenge;
  const phase = usePhase(challenge);
  const closeOrReopen = (): Promise<void> =>
    updateChallenge({ id, closesAt: phase === 'closed' ? null : new Date().toISOString() }).then(
      onChanged,
    );
  return (
    <header className="row">
      <div className="heading">
        <h1 dir="auto">{name}</h1>
        <p className="quiet">
          {countOf(puzzleCount, 'puzzle')}
          {hoursBetweenPuzzles !== null && `, one every ${countOf(hoursBetweenPuzzles, 'hour')}`}
          {maxAttempts !== null && ` · ${countOf(maxAttempts, 'attempt')} at each`} ·{' '}
          {scheduleInWords(phase, challenge)}
        </p>
      </div>
      <div className="buttons">
        <button className="button" onClick={() => attempt(closeOrReopen)}>
          {phase === 'closed' ? 'Open it again' : 'Close it now'}
        </button>
        <button className="button" onClick={() => attempt(() => downloadMarks(challenge))}>
          Download the marks
        </button>
        <SettingsButton challenge={challenge} onChanged={onChanged} />
      </div>
    </header>
  );
}

async function downloadMarks({ code, name }: MarksFragment): Promise<void> {
  const { data } = await client.query({
    query: MarksAsCsvDocument,
    variables: { code },
    fetchPolicy: 'no-cache',
  });
  // Without a byte order mark, Excel misreads names that are not ASCII.
  const csv = data!.challenge!.export!.replace(/^\uFEFF?/, '\uFEFF');
  const href = `data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`;
  Object.assign(document.createElement('a'), { href, download: `${name}.csv` }).click();
}
