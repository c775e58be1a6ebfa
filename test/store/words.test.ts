import { expect, it } from 'vitest';
import { wordsOf } from '../../src/store/words.js';

it.each([
  ['Crème BRÛLÉE, creme!', ['creme', 'brulee']],
  ['Straße ŁÓDŹ İzmir', ['strasse', 'lodz', 'izmir']],
  ['ΟΔΟΣ οδός', ['οδοσ']],
  ['Ada’s snake-pit (2.5%)', ["ada's", 'snake', 'pit', '2.5']],
  ['साँप सीढ़ी', ['साँप', 'सीढ़ी'.normalize('NFC')]],
  ['恐龙游戏', ['恐龙', '游戏']],
  ['🐍 * "" %', []],
  ['x'.repeat(100), ['x'.repeat(32)]],
])('splits and folds %s', (text, words) => {
  expect(wordsOf(text)).toEqual(words);
});
