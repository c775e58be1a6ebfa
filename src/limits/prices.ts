/** What a field costs each time that it is resolved, before anything that depends on a board. */
export const FIELD_COST = {
  plain: 2,
  name: 15,
  /** One entry of an analysis, which can fail by itself. */
  entry: 20,
  /** It may compute, or fail by itself, which takes about as long. */
  computed: 50,
  /** It loads a row, which may hold a long description. */
  lookUp: 300,
  list: 500,
  write: 2_000,
  /** The ids of as many boards as one mutation can name. */
  allIds: 20_000,
} as const;
