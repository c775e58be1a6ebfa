/** Ten squares with a ladder from 2 to 9. The shortest games take two rolls. */
export const SHORT = { rows: 2, columns: 5, jumps: [{ from: 2, to: 9 }] };
export const BEST = [1, 1];
/** It finishes, but its second roll leaves no shortest game. */
export const SLOW = [3, 1, 5];

export const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

/** The owner's challenge of `count` puzzles, and ways for `visitor` to look at it and to join. */
export async function newChallenge(owner, visitor, settings = {}, count = 2) {
  const boardIds = [];
  while (boardIds.length < count) boardIds.push((await owner.createBoard({ puzzle: SHORT })).id);
  const { id: sourceId } = await owner.createCollection({ boardIds });
  const { challenge } = await owner.mutate(
    'createChallenge',
    { sourceId, ...settings },
    'challenge { id code }',
  );
  const { id, code } = challenge;

  const read = async (selection, { playerToken = null, by = visitor } = {}) =>
    (
      await by.data(
        `query ($code: String!, $playerToken: String) { challenge(code: $code, playerToken: $playerToken) { ${selection} } }`,
        { code, playerToken },
      )
    ).challenge;

  async function join(name) {
    const { player, playerToken } = await visitor.mutate(
      'joinChallenge',
      { code, name },
      'player { id } playerToken',
    );
    const inputFor = (rolls, more) => ({ playerToken, puzzle: 1, rolls, ...more });
    return {
      id: player.id,
      playerToken,
      inputFor,
      read: (selection) => read(selection, { playerToken }),
      submit: (rolls, more = {}, selection = 'attempt { finished optimal firstMistake }') =>
        visitor.mutate('submitAttempt', inputFor(rolls, more), selection),
      refused: async (rolls, more = {}) =>
        (await visitor.refusal('submitAttempt', inputFor(rolls, more))).code,
    };
  }
  const update = (changes) =>
    owner.mutate('updateChallenge', { id, ...changes }, 'challenge { code }');
  return { id, code, sourceId, boardIds, read, join, update };
}
