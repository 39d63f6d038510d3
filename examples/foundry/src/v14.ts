// The members that v14 adds, declared by hand since its types are not published. In v13 each is undefined.
type Level = { id: string; elevation?: { base: number } };

/** On a wall, a tile or a region. */
export type Levelled = { levels?: ReadonlySet<string>; includedInLevel?(id: string): boolean };

/** On a region's `elevation`. In v13 the top is always inside. */
export type Topped = { topInclusive?: boolean };

export type Shaped = { shape?: { center: { x: number; y: number } } };

/** A query handler's second argument. The server vouches for its user. */
export type QueryContext = { timeout?: number; user?: User.Implementation };

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The floor on screen. */
export function viewedLevel(): Level | undefined {
  return (canvas as { level?: Level | null }).level ?? undefined;
}
