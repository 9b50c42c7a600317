import { IS_FULL } from '@campus/testing';
import { expect, test } from 'vitest';
import released from './seeds/streams.json';
import { STREAMS } from './streams';

// Of the four gravities of each board, the sample has one, and each in its turn.
const isSampled = ([name], i) => !name.includes('gravity') || i % 4 === (i >> 2) % 4;

test.each(Object.entries(released).filter((entry, i) => IS_FULL || isSampled(entry, i)))(
  '%s is played as released',
  (name, digest) => expect(STREAMS[name]()).toBe(digest),
);
