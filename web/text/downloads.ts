// The way to every daily but today's English one. The first script leaves it out, and the page asks for it ahead unless
// it opens on that daily.
export { daily } from "../../shared/words/daily.ts";
