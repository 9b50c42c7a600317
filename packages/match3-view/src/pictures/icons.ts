import { h, type Tag } from '../dom/render';

const PATHS = {
  hint: 'M12 3a6 6 0 0 0-3.5 11v2h7v-2A6 6 0 0 0 12 3M9.5 20h5',
  skip: 'm5 5 10 7-10 7zM19 5v14',
  tick: 'm4 12 6 6L20 6',
  close: 'M5 5l14 14M5 19 19 5',
  enlarge: 'M4 10V4h6M4 4l6 6m10 4v6h-6m6 0-6-6',
};

export const icon = (name: keyof typeof PATHS): Tag =>
  h('svg.icon', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, h('path', { d: PATHS[name] }));

export const star = (isWon: boolean): Tag =>
  h(
    'svg.star',
    { viewBox: '0 0 24 24', 'aria-hidden': 'true', class: [isWon && 'isWon'] },
    h('path', { d: 'm12 1.6 3.4 6.4 7.1 1.3-5 5.2 1 7.2-6.5-3.2-6.5 3.2 1-7.2-5-5.2L8.6 8z' }),
    isWon &&
      h('path.facets', { d: 'M12 12.6V3.2L9.1 8.7zl9-2.8-6.1-1.1zl5.5 7.8-.8-6.2zl-5.5 7.8 5.5-2.7zL3 9.8l4.3 4.4z' }),
  );
