// For a page with no build: all of the view, and what a level on a board alone needs of the engine.
export { act, chooseAction, legalActions, Match3Error, parseLevel, startLevel } from '@campus/match3-engine';
export * from './index';
