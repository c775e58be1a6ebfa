export type { Visit } from '../../store/challenges/model.js';
export { showsStandings } from '../access.js';
export { isClosed, openedCount } from './schedule.js';
