import { createApi } from "../sync/api.ts";
import { Sync } from "../sync/sync.ts";
import { library } from "./device.ts";

export const api = createApi((input, init) => fetch(input, init));
export const sync = new Sync(api, library);
