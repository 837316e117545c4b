// Generated from mock-server/src/course/version-1.ts.
export namespace _Course1Keys {
  export const BY_HOLDER: Dictionary<string, unknown> = {"course":["format","version","name","tickRate","laps","timeLimitSeconds","pixelsPerMeter","start","gates","zones","tuning","body","geometrySummary","geometry"],"gates":["center","forward","up","width","height","respawn"],"zones":["name","center","forward","up","size","kind","gravityScale","acceleration","velocity","seconds","exit"],"tuning":["maxHorizontalSpeed","maxRiseSpeed","maxFallSpeed","gravity","airControl","airJumps","impulseTokens","impulseRefillSeconds"],"body":["radius","below","above"],"geometrySummary":["solids","movers","originSum","sizeSum"],"geometry":["shapes","solids","movers"],"solids":["shape","transform","mover","kind"],"movers":["name","seconds","loops","poses"]};
  export const ZONE_KINDS: string[] = ["gravity","wind","boost","teleporter"];
}

/** What a course of version 1 may hold. */
@tool
export class _Course1Keys extends RefCounted {}
