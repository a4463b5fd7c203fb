/** From the mildest. */
export const severities = ["hint", "info", "warning", "error"] as const;
export type Severity = (typeof severities)[number];
