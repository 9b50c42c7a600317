/** Runs in each page. `all` and `allAnimations` are like the document's own methods, but see into the view's elements. */
export function seeIntoShadows() {
  const rootsIn = (root) => [
    root,
    ...[root, ...root.querySelectorAll('match3-level, match3-board, match3-piece')].flatMap(({ shadowRoot }) =>
      shadowRoot ? rootsIn(shadowRoot) : [],
    ),
  ];
  window.all = (selector, root = document) => rootsIn(root).flatMap((each) => [...each.querySelectorAll(selector)]);
  window.allAnimations = () => rootsIn(document).flatMap((each) => each.getAnimations());
}
