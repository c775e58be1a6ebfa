/** 1234567 as "1,234,567". */
export function withCommas(value: number): string {
  // Not toLocaleString, whose first call loads locale data and slows the start of a command.
  return String(value).replace(/(?<=^-?\d+)(?=(\d{3})+$)/g, ',');
}

/** "1 roll", "2 rolls". */
export function countOf(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}
