export { app as default } from "./app.ts";
export { GameObject } from "./games/object.ts";
export { RaceObject } from "./races/object.ts";
