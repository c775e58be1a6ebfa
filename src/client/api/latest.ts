interface Result<Data> {
  readonly data: Data | undefined;
  readonly previousData?: Data;
  readonly loading: boolean;
}

/** A query's data. While new variables are being answered it is the old, so a list does not blink. */
export function latest<Data>(query: Result<Data>): Data | undefined {
  return query.data ?? (query.loading ? query.previousData : undefined);
}
