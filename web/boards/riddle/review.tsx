export { Review } from "../row/replay.tsx";
