import type { Difficulty } from '../../engine/analysis/difficulty.js';
import { enumOf } from '../common/enum-of.js';

export const DifficultyEnum = enumOf<Difficulty>(
  'Difficulty',
  'How long a board takes to play, by the mean number of turns in a game.',
  {
    EASY: 'Under 20 turns.',
    MEDIUM: 'From 20 turns to under 50.',
    HARD: 'From 50 turns to under 200.',
    BRUTAL: '200 turns or more.',
  },
);
