/** `tags` is a count, and the rest are lengths. A label is as long as a name. */
export const TEXT_LIMITS = { name: 200, description: 10_000, tags: 20, tag: 50 } as const;
