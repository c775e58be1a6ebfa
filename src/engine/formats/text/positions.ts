/** Runs a sticky or global pattern from `index`. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export function lineEnd(text: string, index: number): number {
  const end = text.indexOf('\n', index);
  return end === -1 ? text.length : end;
}

export function countLines(text: string, start: number, end: number): number {
  let count = 0;
  for (let index = start; index < end; index++) if (text[index] === '\n') count++;
  return count;
}
