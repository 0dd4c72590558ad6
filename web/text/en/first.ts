export * from "./frame.ts";
export * from "./in-and-out.tsx";
