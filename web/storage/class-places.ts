import { type ClassPlace, mergeSeat } from "../../shared/people/player.ts";

/** The player's places in classes. Those that have ended stay, so that a linked device cannot bring them back. */
export interface ClassPlaces {
  format: 1;
  places: ClassPlace[];
}

export const NO_PLACES: ClassPlaces = { format: 1, places: [] };

export function withPlaces(stored: ClassPlaces, guests: ClassPlace[]): ClassPlaces {
  const places = new Map(stored.places.map((place) => [place.token, place]));
  for (const guest of guests) places.set(guest.token, mergeSeat(places.get(guest.token), guest));
  return { ...stored, places: [...places.values()] };
}

/** Those that have not ended, in that class or in all. Pupils who share a device have one each. */
export function placesIn({ places }: ClassPlaces, id?: string): ClassPlace[] {
  return places.filter(({ group, ended }) => !ended && group === (id ?? group));
}
