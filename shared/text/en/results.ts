// How a finished game is told in English, by both the app and the API.

export function count(number: number, one: string, other: string): string {
  return `${number.toLocaleString("en")} ${number === 1 ? one : other}`;
}

export const resultWords = {
  mistakes: (mistakes: number) => (mistakes > 0 ? count(mistakes, "mistake", "mistakes") : "No mistakes"),
  hints: (hints: number) => count(hints, "hint", "hints"),
  gambles: (gambles: number) => `${count(gambles, "gamble", "gambles")} won`,
  early: (letters: number) => `Solved ${count(letters, "letter", "letters")} early`,
  outcomes: { won: "Won", lost: "Lost", gaveUp: "Gave up" },
};

export function shareHeading(game: string, date?: string): string {
  const day = date && new Date(date).toLocaleDateString("en", { dateStyle: "medium", timeZone: "UTC" });
  return ["Pocketword", game, day].filter(Boolean).join(" · ");
}
