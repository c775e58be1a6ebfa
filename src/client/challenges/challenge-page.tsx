import { useCallback, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { countOf } from '../../common/wording.js';
import { ask } from '../api/client.js';
import {
  MarksAsCsvDocument,
  MarksChangedDocument,
  OwnChallengeDocument,
  type MarksFragment,
} from '../generated/graphql.js';
import { useListAddress } from '../lists/address.js';
import { runOrNotify } from '../ui/notices.js';
import { saveFile } from '../ui/save-file.js';
import { NotFound, Pending } from '../ui/states.js';
import { useTitle } from '../ui/title.js';
import './challenges.css';
import { Invitation } from './invitation.js';
import { MarksTable } from './marks-table.js';
import { scheduleInWords, usePhase } from './schedule.js';
import { SettingsButton, updateChallenge } from './settings.js';
import { useLiveChallenge } from './use-live.js';

export function ChallengePage(): ReactNode {
  const id = useParams().id!;
  const { after } = useListAddress().page;
  const fetch = useCallback(async () => {
    const { node } = await ask(OwnChallengeDocument, { id, after });
    return node?.__typename === 'Challenge' ? node : null;
  }, [id, after]);
  const live = useLiveChallenge<MarksFragment>(fetch, MarksChangedDocument, { after });
  const { challenge } = live;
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
        <button className="button" onClick={() => runOrNotify(closeOrReopen)}>
          {phase === 'closed' ? 'Open it again' : 'Close it now'}
        </button>
        <button className="button" onClick={() => runOrNotify(() => downloadMarks(challenge))}>
          Download the marks
        </button>
        <SettingsButton challenge={challenge} onChanged={onChanged} />
      </div>
    </header>
  );
}

async function downloadMarks({ code, name }: MarksFragment): Promise<void> {
  const { challenge } = await ask(MarksAsCsvDocument, { code });
  // Without a byte order mark, Excel misreads names that are not ASCII.
  saveFile(new Blob([challenge!.export!.replace(/^\uFEFF?/, '\uFEFF')]), `${name}.csv`);
}
