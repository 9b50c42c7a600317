import { escapeMarkup } from '../escape';

const COLORS = ['#2f7ed8', '#d9730d', '#1f9d63', '#a855c8', '#d2405f', '#7a8a14', '#14909c', '#9c6b3f', '#7d8597'];

type Attributes = Record<string, string | number>;

export const short = (value: number): number => Math.round(10 * value) / 10;

export function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? short(value) : escapeMarkup(value)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

export const text = (content: string, attributes: Attributes): string => tag('text', attributes, escapeMarkup(content));

export const colorOf = (index: number): string => `var(--series-${index + 1}, ${COLORS[index % COLORS.length]})`;
