/** `each` is for one address or account. It leaves room for a challenge's 2,000 players behind one router. */
export const SOCKET_LIMITS = {
  messageBytes: 16_384,
  subscriptionsPerSocket: 50,
  sockets: { each: 2_500, all: 10_000 },
  /** Of the open subscriptions' queries and variables. */
  characters: { each: 2_500_000, all: 10_000_000 },
  /** What the shortest subscription counts as. */
  leastCharacters: 500,
  /** A reader with this much still unsent has fallen behind. */
  unsentBytes: 4 * 2 ** 20,
} as const;
