/** Where a rule comes from. */
export type Origin = "source" | "ruling" | "base" | "house";

/** The rules that the engine cites, in any rule set. */
export const SHARED_ORIGINS: Record<string, Origin> = {
  approach: "ruling",
  effectTicks: "ruling",
  handOver: "ruling",
  narration: "ruling",
  powerResistance: "ruling",
  powerUse: "ruling",
  seizing: "ruling",
  tending: "ruling",
};
