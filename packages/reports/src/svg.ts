import { escapeMarkup } from './escape';

type Attributes = Record<string, string | number>;

/** To a tenth of a pixel. */
export const short = (value: number): number => Math.round(10 * value) / 10;

export function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? short(value) : escapeMarkup(value)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

export const text = (content: string, attributes: Attributes): string => tag('text', attributes, escapeMarkup(content));
