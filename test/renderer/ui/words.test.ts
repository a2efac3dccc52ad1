import { expect, test } from 'vitest';
import { distance } from '../../../renderer/ui/words.ts';

test.each([
  [0, '0 m'],
  [0.005, '5 mm'],
  [0.25, '25 cm'],
  [970.54, '970.5 m'],
  [1171.2, '1,171 m'],
  [2000, '2 km'],
  [12_345.6, '12.35 km'],
])('%d metres read as %s', (metres, text) => expect(distance(metres)).toBe(text));
