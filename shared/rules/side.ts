export const SIDES = ['red', 'blue'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Readonly<Record<Side, T>>;

export function opposite(side: Side): Side {
  return side === 'red' ? 'blue' : 'red';
}

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { red: valueFor('red'), blue: valueFor('blue') };
}
