export { archiveRoute as libraryRoute } from './archive-route.js';
