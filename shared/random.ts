/** A number from 0 up to, but not including, 1. The engine never makes its own. */
export type Random = () => number;

/** The same sequence for the same seed, on every platform. Not for secrets. */
export function seededRandom(seed: string): Random {
  let counter = 0;
  for (const character of seed) counter = mix(counter + (character.codePointAt(0) ?? 0) + 1);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return mix(counter) / 2 ** 32;
  };
}

/** MurmurHash3's 32-bit finaliser. */
function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(Math.floor(random() * rest.length), 1));
}

export function pick<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items[Math.floor(random() * items.length)];
}
