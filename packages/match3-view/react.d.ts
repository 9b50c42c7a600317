// Types the three tags for React 19's JSX: `import type {} from '@campus/match3-view/react'`, once in a project.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { BoardEvents, LevelEvents, Match3Board, Match3Level, Match3Piece } from './dist/index.js';

type Method = 'play' | 'refuse' | 'skip' | 'cancel' | 'restart' | 'showHint';

type Props<Element, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & {
  [Name in Exclude<keyof Element, keyof HTMLElement | Method>]?: Element[Name] | undefined;
} & { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'match3-level': Props<Match3Level, LevelEvents>;
      'match3-board': Props<Match3Board, BoardEvents>;
      'match3-piece': Props<Match3Piece, object>;
    }
  }
}
