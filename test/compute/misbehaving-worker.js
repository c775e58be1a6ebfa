import process from 'node:process';

const hoard = [];

export default function work({ name }) {
  if (name === 'exit') process.exit(1);
  while (name === 'hoard') hoard.push(new Array(100_000).fill(hoard.length));
  while (name === 'spin');
  return { value: name };
}
