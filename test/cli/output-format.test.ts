import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, run } from './support.js';

const BOARD = { 'a.txt': '[[-1,-1],[-1,3]]' };

it.each([
  ['draw a.txt', 'x.PNG', /^\x89PNG/],
  ['draw a.txt', 'x.svg', /^<svg/],
  ['convert a.txt', 'y.csv', /^-1,-1\n-1,3\n$/],
  ['convert a.txt', 'y.jumps.txt', /2 -> 3/],
  ['convert a.txt', 'y', /"ladderboard"/],
  ['convert a.txt --to leetcode', 'y.in', /^\[\[-1,-1\]/],
])('%s writes %s in the format that is asked for', async (command, file, content) => {
  const cwd = folderWith(BOARD);
  expect((await run(`${command} --output ${file}`, { cwd })).code).toBe(0);
  expect(readFileSync(join(cwd, file), 'latin1')).toMatch(content);
});

it.each([
  ['draw', '.jpg'],
  ['convert', '.xlsx'],
])('%s refuses to write a %s file', async (command, extension) => {
  const cwd = folderWith(BOARD);
  const { code, stderr } = await run(`${command} a.txt --output x${extension}`, { cwd });
  expect([code > 0, stderr]).toEqual([true, expect.stringContaining(`write a ${extension} file`)]);
  expect(readdirSync(cwd)).toEqual(['a.txt']);
});
