/** The coach's assessment of a game in progress. Each chance is that of winning if the coach plays on from there. */
export interface Outlook {
  advice: string;
  chance: number;
  /** The chance to be expected from playing this letter now. */
  chanceWith(letter: string): number;
  /** How likely the word is to hold this letter. */
  shareOf(letter: string): number;
}
