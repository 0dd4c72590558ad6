import type { Route } from "./operation.ts";

export interface Subject {
  id: string;
  title: string;
  routes: Route[];
}

/** The page's sections, each with the first segments of its paths. Device sync is last, since only the app needs it. */
const SUBJECTS = [
  { id: "games", title: "Games", roots: ["games"] },
  { id: "races", title: "Races and parties", roots: ["races"] },
  { id: "groups", title: "Groups and classes", roots: ["groups"] },
  { id: "codes", title: "Codes", roots: ["codes"] },
  { id: "service", title: "The service", roots: ["health", "openapi.json", "docs"] },
  { id: "sync", title: "Device sync", roots: ["players", "cookie", "site-data"] },
];

function rootOf({ path }: Route): string {
  return path.replace(/^\/api(\/v1)?\/([^/]+).*/, "$2");
}

export function groupBySubject(routes: Route[]): Subject[] {
  return SUBJECTS.map(({ id, title, roots }) => ({
    id,
    title,
    routes: routes.filter((route) => roots.includes(rootOf(route))),
  }));
}
