// Describes elements as values, and changes the DOM to fit. Text is only ever set as text, so no name becomes markup.

/**
 * Attributes, which `false` and `undefined` leave out, and these:
 *
 * - `key` tells siblings apart, where their position does not.
 * - `class` is a list, of which the texts count.
 * - `ref` is called with the element whenever it has been drawn.
 * - A name that begins with `on` or `.` is a property.
 */
export type Props = Readonly<Record<string, unknown>> & {
  readonly key?: string | number;
  readonly class?: readonly unknown[];
  readonly ref?: (element: HTMLElement) => void;
};

export interface Tag {
  readonly name: string;
  /** Tags that differ in this never share an element. */
  readonly selector: string;
  readonly props: Props;
  readonly children: readonly Child[];
}

export type Child = Tag | string | false | null | undefined | readonly Child[];

/** `h('p.note', { title }, 'Hello')` */
export function h(selector: string, props: Props = {}, ...children: Child[]): Tag {
  const [name, ...fixed] = selector.split('.');
  const classes = [...fixed, ...(props.class ?? []).filter((each) => each && typeof each === 'string')];
  return { name: name!, selector, props: { ...props, class: classes.join(' ') || undefined } as Props, children };
}

const drawn = new WeakMap<Node, { readonly key: string; readonly child: Tag | string }>();

function flatten(children: readonly Child[], path: string, keyed: Map<string, Tag | string>): void {
  children.forEach((child, i) => {
    if (!child) return;
    if (typeof child === 'string') keyed.set(`${path}${i}`, child);
    else if ('name' in child) keyed.set(`${path}${child.selector}:${child.props.key ?? `#${i}`}`, child);
    else flatten(child, `${path}${i}/`, keyed);
  });
}

function setProp(element: HTMLElement, name: string, value: unknown): void {
  if (name === 'key' || name === 'ref') return;
  if (/^(on|\.)/.test(name)) Object.assign(element, { [name.replace('.', '')]: value });
  // A page's content security policy may forbid the attribute, but not this.
  else if (name === 'style') element.style.cssText = (value as string | undefined) ?? '';
  else if (value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : (value as string));
}

function update(element: HTMLElement, { props, children }: Tag, before: Props = {}): void {
  for (const name in { ...before, ...props }) if (props[name] !== before[name]) setProp(element, name, props[name]);
  render(element, children);
  props.ref?.(element);
}

function create(parent: Node, child: Tag | string): ChildNode {
  if (typeof child === 'string') return new Text();
  const isSvg = child.name === 'svg' || parent instanceof SVGElement;
  return isSvg
    ? document.createElementNS('http://www.w3.org/2000/svg', child.name)
    : document.createElement(child.name);
}

/** An element that keeps its key and its order stays where it is, and so keeps its focus and its transitions. */
export function render(parent: Element | ShadowRoot, children: readonly Child[]): void {
  const wanted = new Map<string, Tag | string>();
  flatten(children, '', wanted);
  const kept = new Map<string, ChildNode>();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key ?? '';
    if (wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? create(parent, child);
    const before = drawn.get(node)?.child;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (child === before) continue;
    drawn.set(node, { key, child });
    if (typeof child === 'string') node.textContent = child;
    else update(node as HTMLElement, child, (before as Tag | undefined)?.props);
  }
}
