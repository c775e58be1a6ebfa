/** What GraphiQL opens on at a first visit. A test runs each one. */
export const TABS: readonly string[] = [
  `# Ladderboard. Press the play button, or Ctrl-Enter. Ctrl-
# Space completes. This is LeetCode 909's first example; the
# other tabs store and share boards.
query Solve {
  solve(
    input: {
      grid: [
        [-1, -1, -1, -1, -1, -1]
        [-1, -1, -1, -1, -1, -1]
        [-1, -1, -1, -1, -1, -1]
        [-1, 35, -1, -1, 13, -1]
        [-1, -1, -1, -1, -1, -1]
        [-1, 15, -1, -1, -1, -1]
      ]
    }
  ) {
    moves
    shortestPathCount
    path { roll from landed to }
  }
}
`,
  `# Names are unique, so change this one to run it again. On a
# server with accounts, put {"Authorization": "Bearer
# TOKEN"} under Headers.
mutation Create {
  createBoard(
    input: {
      name: "My first board"
      tags: ["easy"]
      puzzle: {
        rows: 10
        columns: 10
        jumps: [{ from: 4, to: 56 }, { from: 61, to: 19 }]
      }
    }
  ) {
    board { id name url solve { moves } }
  }
}
`,
  `# Pass endCursor as "after" for the next page.
query List {
  boards(first: 10, orderBy: FEWEST_MOVES) {
    totalCount
    nodes { id name tags solve { moves cached } }
    pageInfo { hasNextPage endCursor }
  }
}
`,
  `# This page fills $exampleBoard with a board of its own,
# unless Variables gives an id.
mutation Update($exampleBoard: ID!) {
  updateBoard(
    input: {
      id: $exampleBoard
      description: "Played with two dice."
      rules: { dice: 2, overshoot: WIN }
    }
  ) {
    board { name version rules { dice } solve { moves } }
  }
}
`,
  `# This page fills $exampleBoard with a board of its own,
# unless Variables gives an id.
mutation Collect($exampleBoard: ID!) {
  createCollection(
    input: { name: "My puzzles", boardIds: [$exampleBoard] }
  ) {
    collection {
      id
      url
      privateBoardCount
      boards { nodes { name solve { moves } } }
    }
  }
}
`,
  `# This page fills $exampleCollection with a collection of
# its own, unless Variables gives an id. The token is shown
# once. Open the url to see what its holders see.
mutation Share($exampleCollection: ID!) {
  createShareLink(
    input: { id: $exampleCollection, label: "Class 4b" }
  ) {
    token
    url
    shareLink { id expiresAt }
  }
}
`,
  `# This page fills $exampleToken with a link of its own,
# unless Variables gives a token.
query OpenLink($exampleToken: String!) {
  shared(token: $exampleToken) {
    ... on Board { name }
    ... on Collection {
      name
      boards { nodes { name url } }
    }
  }
}
`,
  `# Milton Bradley's Chutes and Ladders takes 39.2 turns on
# average.
query Analyse {
  puzzle(
    input: {
      text: """
      Ladders: 1-38, 4-14, 9-31, 21-42, 28-84, 36-44, 51-67, 71-91, 80-100
      Chutes: 16-6, 47-26, 49-11, 56-53, 62-19, 64-60, 87-24, 93-73, 95-75, 98-78
      """
      rules: { start: OFF_BOARD }
    }
  ) {
    analysis {
      expectedTurns
      standardDeviation
      mode
      median: quantile(p: 0.5)
      winOdds(players: 2)
      jumps { jump { from to } expectedUses turnsAddedIfRemoved }
    }
  }
}
`,
  `# Leave the seed out for a new board each time.
query Generate {
  generatePuzzle(input: { moves: 7, expectedTurns: 30, seed: 1 }) {
    seed
    puzzle {
      solve { moves }
      analysis { expectedTurns }
      export(format: JUMP_LIST)
    }
  }
}
`,
];
