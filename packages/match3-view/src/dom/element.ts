import base from './base.css?inline';
import { render, type Child } from './render';

/** A server has no elements, and must still be able to import ours. */
const Base = globalThis.HTMLElement ?? Object;

/** A sheet can be used only in the document that it was made for, and an element may be moved into a frame. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

function sheetOf(text: string, owner: Document): CSSStyleSheet {
  const known = sheets.get(owner) ?? sheets.set(owner, new Map()).get(owner)!;
  if (!known.has(text)) known.set(text, new owner.defaultView!.CSSStyleSheet()).get(text)!.replaceSync(text);
  return known.get(text)!;
}

/** What the three elements share: each draws itself in a shadow root, soon after any of its properties has changed. */
export abstract class ViewElement extends Base {
  readonly #values = new Map<string, unknown>();
  readonly #styles: readonly string[];
  #connection: AbortController | undefined;
  #isDue = false;

  /**
   * Gives the class these properties, with their defaults, and its tag.
   * @internal
   */
  static define(tag: string, defaults: object): void {
    for (const [name, standard] of Object.entries(defaults) as [string, unknown][]) {
      Object.defineProperty(this.prototype, name, {
        get(this: ViewElement) {
          return this.#values.get(name) ?? standard;
        },
        set(this: ViewElement, value: unknown) {
          this.#values.set(name, value);
          this.update();
        },
      });
    }
    const registry = globalThis.customElements as CustomElementRegistry | undefined;
    if (registry && !registry.get(tag)) registry.define(tag, this as unknown as CustomElementConstructor);
  }

  /** @internal */
  protected constructor(...styles: string[]) {
    super();
    this.#styles = [base, ...styles];
    this.attachShadow({ mode: 'open' });
  }

  /** @internal */
  connectedCallback(): void {
    // What was set before the tag was defined hides the class's property of that name.
    for (const [name, value] of Object.entries(this) as [string, unknown][]) {
      if (name in Object.getPrototypeOf(this) && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    const root = this.shadowRoot!;
    // A simulated DOM, such as a test's, has no such sheets.
    if (root.adoptedStyleSheets) {
      const wanted = this.#styles.map((text) => sheetOf(text, this.ownerDocument));
      root.adoptedStyleSheets = [...new Set([...wanted, ...root.adoptedStyleSheets])];
    }
    this.#connection = new AbortController();
    this.connect?.(this.#connection.signal);
    this.update();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#connection?.abort();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    Reflect.set(this, name, value);
  }

  /**
   * Draws soon. It waits for no frame, since a hidden tab has none.
   * @internal
   */
  protected readonly update = (): void => {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => this.drawIfDue());
  };

  /** @internal */
  protected drawIfDue(): void {
    if (this.#isDue) this.drawNow();
  }

  /** @internal */
  protected drawNow(): void {
    this.#isDue = false;
    if (!this.isConnected) return;
    const outer = (this.getRootNode() as Document).activeElement;
    const focused = this.shadowRoot!.activeElement ?? (this.contains(outer) ? outer : null);
    render(this.shadowRoot!, [this.draw()]);
    if (focused?.isConnected === false) this.focus({ preventScroll: true });
    this.afterDraw?.(focused);
  }

  /**
   * Starts all listeners and timers. The signal ends them, when the element is removed.
   * @internal
   */
  protected connect?(signal: AbortSignal): void;

  /** @internal */
  protected abstract draw(): Child;

  /**
   * `focused` is what had the focus before, if that is in the element.
   * @internal
   */
  protected afterDraw?(focused: Element | null): void;
}

/** An attribute gives text, and only a positive number is a speed. */
export const speedOf = (given: unknown): number => (Number(given) > 0 ? Number(given) : 1);

let motionQuery: MediaQueryList | undefined;

export const prefersReducedMotion = (): boolean =>
  (motionQuery ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)'))?.matches ?? false;
