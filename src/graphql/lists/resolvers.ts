import { edgeResolvers } from './edge-resolvers.js';
import { HoldersResolver } from './holders-resolver.js';
import { TagsResolver } from './tags-resolver.js';

export const listResolvers = [TagsResolver, HoldersResolver, ...edgeResolvers];
