// The app loads its text as it starts. Tests of its plain modules have no start, so they load it here.
import { loadText } from "../../web/text/messages.ts";

await Promise.all([loadText("first"), loadText("rest")]);
