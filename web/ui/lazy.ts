import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { loadText } from "../text/messages.ts";

/** Gives a module that the first board does without, once the text that it may use has loaded too. */
export async function withText<Module>(module: Promise<Module>): Promise<Module> {
  return (await Promise.all([module, loadText("first"), loadText("rest")]))[0];
}

/** Makes a hook that starts the download once its component has been drawn, and gives the module when it is there. */
export function lazy<Module>(download: () => Promise<Module>): () => Module | undefined {
  const loaded = signal<Module | undefined>(undefined);
  const load = async (): Promise<void> => {
    // The shell tells the player when a part of the app is missing.
    loaded.value ??= await withText(download()).catch(() => undefined);
  };
  return function useModule() {
    useEffect(() => void load(), []);
    return loaded.value;
  };
}
