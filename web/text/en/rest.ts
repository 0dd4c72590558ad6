export * from "./boards.ts";
export * from "./help.ts";
export * from "./lists.tsx";
export * from "./reasons.ts";
export * from "./review.ts";
export * from "./settings.tsx";
export * from "./solo.tsx";
export * from "./together.tsx";
