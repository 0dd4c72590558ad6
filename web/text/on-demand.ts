import { type ReadonlySignal, signal } from "@preact/signals";

/** A module that is not in the first script. Whatever reads `value` is drawn again when it arrives. */
export interface OnDemand<Module> extends ReadonlySignal<Module | undefined> {
  load(): Promise<Module>;
}

export function onDemand<Module>(download: () => Promise<Module>): OnDemand<Module> {
  const loaded = signal<Module | undefined>(undefined);
  const load = async (): Promise<Module> => {
    const module = await download();
    loaded.value = module;
    return module;
  };
  return Object.assign(loaded, { load });
}

export function downloads(): Promise<typeof import("./downloads.ts")> {
  return import("./downloads.ts");
}
