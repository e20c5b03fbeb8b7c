/** One line of the benchmark's table. */
export interface Row {
  readonly what: string;
  readonly measured: string;
  readonly goal?: string;
  /** Left out where there is no goal, or where nothing could be measured. */
  readonly met?: boolean;
}

export function tableOf(rows: readonly Row[]): string {
  const verdict = (met?: boolean): string => (met === undefined ? "" : met ? "yes" : "**no**");
  return [
    "| what | measured | goal | met |",
    "| --- | --- | --- | --- |",
    ...rows.map(({ what, measured, goal = "", met }) => `| ${what} | ${measured} | ${goal} | ${verdict(met)} |`),
  ].join("\n");
}

export function duration(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(2)} s` : `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
}

export function count(amount: number): string {
  return Math.round(amount).toLocaleString("en-US");
}
