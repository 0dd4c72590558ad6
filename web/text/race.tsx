import type { VNode } from "preact";
import type { RacePlayer, RaceSnapshot } from "../../shared/people/race.ts";
import { catalogue } from "./catalogue.ts";
import { duration } from "./duration.ts";
import { count, figure } from "./format.ts";
import { nth } from "./ordinal.ts";
import { text as play } from "./play.ts";

const points = (number: number): string => count(number, "point", "points");

function outcome(
  { status, filled, seconds = 0, cutOff }: RacePlayer,
  { places = 1, endedEarly }: RaceSnapshot,
): string {
  const share = `${figure(filled)} of ${figure(places)}`;
  if (status === "won") return `Solved in ${duration(seconds)}`;
  if (cutOff) return endedEarly ? `Stopped at ${share}` : `Out of time at ${share}`;
  return status === "lost" ? `Out at ${share}` : share;
}

export const text = catalogue("race", {
  newRace: "Race your friends",
  about: (seats: number) =>
    `Up to ${figure(seats)} players get the same words. The fewest mistakes wins, and then the fastest.`,
  thisDevice: "On this device",
  ownRoles: { play: "I play too", host: "I only host" },
  words: "Words",
  dealtWords: "Pocketword's own",
  yourLists: "Your lists",
  readyMade: "Ready-made lists",
  rounds: "Rounds",
  timeARound: "Time a round",
  create: "Create the race",
  settings: "The race's settings",
  saveSettings: "Save",

  offline: "You are offline. Solo games still work.",
  offlineInPlay: "You are offline, and the race's clock runs on.",
  youAreOffline: "No connection",
  noSuchRace: "No such race",
  gone: "It has expired, or part of the link was cut off.",
  opening: "Opening the race",

  lobby: (game: string) => `${game} race`,
  plan: ({ rounds, seconds, list, level }: RaceSnapshot) =>
    `${count(rounds, "round", "rounds")} of ${duration(seconds)} · ${list ?? play.levels[level]}`,
  change: "Change",
  invite: "Friends scan this, or open the link.",
  scanOrEnter: (address: VNode) => <>Friends scan this, or enter the code at {address}</>,
  scanOrGoTo: (address: VNode) => <>Scan, or go to {address} and enter</>,
  forATv: "Have a TV or a projector? Open this race there, and choose “Use as the big screen”.",
  useAsScreen: "Use as the big screen",
  fullScreen: "Full screen",
  exitScreen: "Exit",
  join: "Join the race",
  full: "This race is full. You can stay and watch.",
  joinsNext: "You are in, and play from the next round.",
  mayJoinNext: "It is too late for this one. If they play again, you can join from here.",
  latecomers: (players: number) => `${count(players, "player joins", "players join")} at the next round`,
  removed: "The host has removed you from this race.",
  players: (players: number, seats: number) => `Players, ${figure(players)} of ${figure(seats)}`,
  roles: (isYou: boolean, isHost: boolean, isAway: boolean) =>
    [isYou && "you", isHost && "host", isAway && "away"].filter(Boolean).join(", "),
  remove: (name: string) => `Remove ${name}`,
  confirmRemove: "Remove?",
  waitingFor: (host: VNode) => <>Waiting for {host} to start.</>,
  waitingForHost: "Waiting for the host to start.",
  standingIn: "The host is away, so you may start the race. If they come back first, they host again.",
  needsTwo: "A race takes two players. Share the link first.",
  leave: "Leave",
  start: "Start the race",

  getReady: "Get ready",
  go: "Go!",
  race: "Race",
  round: (round: number, rounds: number) => `Round ${figure(round)} of ${figure(rounds)}`,
  briefRound: (round: number, rounds: number) => `Round ${figure(round)}/${figure(rounds)}`,
  timeLeft: (time: string) => `${time} left`,
  nextRoundIn: (seconds: number) => `Next round in ${figure(seconds)}`,
  live: "Live",
  notLive: "Offline",
  place: (place: number, players: number) => `${nth(place)} of ${figure(players)}`,
  rivals: "Rivals",
  away: "away",
  progress: (player: RacePlayer, race: RaceSnapshot) =>
    `${outcome(player, race)} · ${count(player.mistakes, "mistake", "mistakes")}`,
  feat: ({ seconds = 0, mistakes }: RacePlayer) =>
    `${count(mistakes, "mistake", "mistakes")}\n${duration(seconds)}`,
  end: "End the round",
  endQuestion: "Those who are still playing get no points for it.",
  confirmEnd: "End it now",
  endWithoutThem: "The rest are away: end the round",

  finished: { won: "Solved", lost: "Not solved", playing: "Finished" },
  timeRanOut: "Time ran out",
  wasEnded: "The round was ended",
  isOn: "The race is on",
  nobodySolved: "Nobody solved it",
  youWon: "You won the race",
  youWonRound: (round: number) => `You won round ${figure(round)}`,
  isOver: "The race is over",
  waitingForOthers: "Waiting for the others",
  ownStanding: (place: number, players: number, total: number) =>
    `You are ${nth(place)} of ${figure(players)}, with ${points(total)}.`,
  standings: "Standings",
  finalStandings: "Final standings",
  podium: "Podium",
  points: (total: number, earned = 0) =>
    earned > 0 ? `${points(total)}, ${figure(earned)} of them in this round` : points(total),
  earned: (earned: number) => `+${figure(earned)}`,
  leaveParty: "Leave the race",
  leaveQuestion: "Your seat and your points go with you.",
  playSolo: "Play solo",
  playAgain: "Play again",
  hostMayPlayAgain: "Stay for the host's next game.",
  rematch: "Rematch",
  joinRematch: "Join the rematch",
  watchRematch: "Watch the rematch",
});
