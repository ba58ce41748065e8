/** The build's name, and the integrity hash of each of its files by path. */
declare const BUILD: { id: string; files: Record<string, string> };
