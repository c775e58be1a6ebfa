import { useCallback, useEffect, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { countOf } from '../../common/wording.js';
import { ask, client } from '../api/client.js';
import {
  ChallengeByCodeDocument,
  JoinChallengeDocument,
  PlayingChangedDocument,
  type PlayingFragment,
} from '../generated/graphql.js';
import { Form, TextField, type Fields } from '../ui/form.js';
import { Loading, Pending } from '../ui/states.js';
import { useTitle } from '../ui/title.js';
import './challenges.css';
import { CodePage } from './code-page.js';
import { withDeadline } from './outbox.js';
import { Answers, Playing } from './playing.js';
import { scheduleInWords, usePhase } from './schedule.js';
import { keepSeat, useSeats, type Seat } from './seat.js';
import { useLiveChallenge } from './use-live.js';

export function PlayPage(): ReactNode {
  const code = useParams().code!;
  const seat = useSeats().find((kept) => kept.code === code);
  return <Visit key={`${code} ${seat?.playerToken}`} code={code} seat={seat} />;
}

function Visit({ code, seat }: { code: string; seat?: Seat }): ReactNode {
  const playerToken = seat?.playerToken;
  const fetch = useCallback(
    async () =>
      (await ask(ChallengeByCodeDocument, { code, playerToken }, withDeadline())).challenge,
    [code, playerToken],
  );
  const live = useLiveChallenge<PlayingFragment>(fetch, PlayingChangedDocument, { playerToken });
  const { challenge } = live;
  useTitle(challenge?.name);

  // A code may be typed loosely, or may be the new one of a challenge that this player is in.
  const navigate = useNavigate();
  const moved = useSeats().find(
    (kept) => kept.challengeId === challenge?.id && kept.code !== challenge.code,
  );
  const trueCode = challenge?.code ?? code;
  useEffect(() => {
    if (moved) keepSeat(moved.challengeId, { ...moved, code: trueCode });
    if (trueCode !== code) void navigate(`/play/${trueCode}`, { replace: true });
  }, [moved, trueCode, code, navigate]);

  if (challenge === undefined) return <Pending query={live} />;
  if (challenge === null) return <CodePage wrongCode={code} />;
  if (moved || trueCode !== code) return <Loading />;
  const { player } = challenge;
  if (seat && player)
    return <Playing challenge={challenge} player={player} seat={seat} onHandedIn={live.refetch} />;
  return <Door challenge={challenge} wasRemoved={seat !== undefined} />;
}

function Door({
  challenge,
  wasRemoved,
}: {
  challenge: PlayingFragment;
  wasRemoved: boolean;
}): ReactNode {
  const { id, code, name, puzzleCount } = challenge;
  const phase = usePhase(challenge);

  async function join(fields: Fields): Promise<void> {
    const { data } = await client.mutate({
      mutation: JoinChallengeDocument,
      variables: { code, name: fields('name') },
    });
    keepSeat(id, { challengeId: id, code, playerToken: data!.joinChallenge!.playerToken });
  }

  return (
    <>
      <section className="card door">
        <h1 dir="auto">{name}</h1>
        <p className="quiet">
          {countOf(puzzleCount, 'puzzle')} · {scheduleInWords(phase, challenge)}
        </p>
        {wasRemoved && <p className="notice">You were removed from this challenge.</p>}
        {phase !== 'closed' && (
          <Form submit="Join" onSubmit={join}>
            <p>You choose each roll. Can you reach the last square in the fewest?</p>
            <TextField
              name="name"
              label="Nickname"
              hint="Whoever set the challenge sees it, and other players may."
              required
              maxLength={40}
              autoComplete="off"
            />
          </Form>
        )}
      </section>
      {phase === 'closed' && <Answers challenge={challenge} />}
    </>
  );
}
