/** Each is the paste form, filled in. */
export const EXAMPLES = {
  CLASSIC: {
    label: 'Chutes and Ladders',
    form: {
      text: [
        'Ladders: 1-38, 4-14, 9-31, 21-42, 28-84, 36-44, 51-67, 71-91, 80-100',
        'Chutes: 16-6, 47-26, 49-11, 56-53, 62-19, 64-60, 87-24, 93-73, 95-75, 98-78',
      ].join('\n'),
      start: 'OFF_BOARD',
    },
  },
  LEETCODE: {
    label: 'LeetCode 909',
    form: {
      text: [
        '[[-1,-1,-1,-1,-1,-1],',
        ' [-1,-1,-1,-1,-1,-1],',
        ' [-1,-1,-1,-1,-1,-1],',
        ' [-1,35,-1,-1,13,-1],',
        ' [-1,-1,-1,-1,-1,-1],',
        ' [-1,15,-1,-1,-1,-1]]',
      ].join('\n'),
    },
  },
  BLOCKED: {
    label: 'One that nobody can win',
    form: {
      text: '3 -> 16, 8 -> 19\n25 -> 12, 26 -> 14, 27 -> 10, 28 -> 17, 29 -> 7, 30 -> 18',
      rows: '6',
      columns: '6',
    },
  },
} as const;

export const EXAMPLE_NAMES = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
