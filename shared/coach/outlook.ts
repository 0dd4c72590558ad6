/** What the coach makes of a game in progress. A chance is that of winning if the coach plays on. */
export interface Outlook {
  advice: string;
  chance: number;
  /** The chance to be expected from playing this letter now. */
  chanceWith(letter: string): number;
  /** How likely the word is to hold this letter. */
  shareOf(letter: string): number;
}
