import { expect, test } from 'vitest';
import released from './seeds/streams.json';
import { STREAMS } from './streams';

test.each(Object.entries(released))('%s is played as released', (name, digest) => expect(STREAMS[name]()).toBe(digest));
