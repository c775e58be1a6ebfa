import { countTags, type TagCount, type TagFilter } from '../../store/lists/tag-counts.js';
import { privateOf } from '../access.js';
import type { Caller } from '../caller.js';
import { checkPageSize } from '../listing.js';

export const DEFAULT_TAG_COUNT = 50;

export function listTags(
  caller: Caller,
  request: TagFilter & { readonly first?: number | null },
): Promise<TagCount[]> {
  const limit = checkPageSize('first', request.first ?? DEFAULT_TAG_COUNT);
  return countTags(caller.pager, privateOf(caller), request, limit);
}
