export const HOUR_MS = 3_600_000;

const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeStyle: 'short',
});

/** A `DateTime` of the API, as the reader's browser writes dates. */
export function dateInWords(dateTime: string): string {
  return DATE_AND_TIME.format(new Date(dateTime));
}
