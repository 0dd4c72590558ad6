import type { VNode } from "preact";
import { GAME_TITLES } from "../../../shared/games/registry.ts";
import type { RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";
import { count, dateName, duration, figure, LOCALE, languageName } from "../format.ts";
import { nth } from "./grammar.ts";

/** What races, groups and linking have in common. */
export const together = {
  yourName: "Your name",
  nameMissing: "Type your name first.",
  cannotStore:
    "This device cannot store anything just now, so nothing was done. Free some space, or allow this site to store data.",
  outages: {
    offline: "You are offline.",
    unreached: "The server did not answer.",
    failing: "The server has a fault.",
    quota: "The server has used up its daily quota, which renews at midnight UTC.",
    limited: "Too many tries have come from this network.",
  },
  tryAgain: {
    offline: "Try again when you are online.",
    unreached: "Try again in a moment.",
    failing: "Try again later.",
    quota: "Try again after that.",
    limited: "Wait a minute, and try again.",
  },
  qrCode: "QR code of the link",
  shareLink: "Share link",
  cancel: "Cancel",
  oneMoment: "One moment.",
  enterCode: "Enter a code",
};

const others = (devices: number) => count(devices, "other device", "other devices");

/** Linking devices, and the field that takes any code. */
export const devices = {
  title: "Your devices",
  about:
    "Link your phone, tablet and laptop once, and they share your streaks, history, games in progress, groups and lists. There is no account.",
  linkedWith: (devices: number) => `Linked with ${others(devices)}.`,

  states: {
    reached: "Your streaks, history, games, groups and lists are the same on all of them.",
    away: "Play on: your games will follow later.",
    full: "Your history is larger than the server holds, so new games stay on this device. An export moves them.",
    asking: "Syncing…",
  },
  progress: (done: number, total: number) => `Syncing ${figure(done)} of ${count(total, "game", "games")}…`,
  indicator: {
    reached: "Linked",
    away: "Not synced",
    full: "Not synced",
    asking: "Syncing",
    progress: (share: number) => `Syncing ${share.toLocaleString(LOCALE, { style: "percent" })}`,
    notSaved: "Not saved",
  },
  unlinked: "This device is no longer linked. It keeps its games.",

  unlink: "Unlink this device",
  unlinkQuestion:
    "This device keeps its games and lists. Your groups and classes stay with your other devices, even those that began on this one, and this one can no longer act in them.",
  unlinkOthers: "Unlink all the others",
  unlinkOthersQuestion:
    "For a lost phone. The other devices keep a copy of your games so far, but lose your groups, your classes and your games in progress. You can link the ones you still have again.",
  unlinkPending: "Unlinking is not finished yet. It finishes by itself when this device reaches the server.",
  cannotUnlink: "Storage is full or blocked, so nothing has been unlinked.",
  confirmUnlink: "Unlink",

  offer: "Link a device",
  scanOrType: "Scan this with your other device, or type the code there.",
  whereToType: () => (
    <>
      To type it, open Pocketword there and choose <b>Menu › Enter a code</b>.
    </>
  ),
  offerTerms: (minutes: number) =>
    `The code works once, for ${count(minutes, "minute", "minutes")}. Whoever uses it sees all your games and lists, now and from then on, and can act for you in your groups and classes. So give it only to a device of your own.`,
  keepOpen: "Keep this open until it is done.",
  makingCode: "Making a code…",
  expired: "That code has expired.",
  newCode: "Show a new code",
  linkAnother: "Link another device",
  linked: "Linked",
  play: "Play",

  question: "Link this device?",
  withCode: (code: VNode) => <>The device that shows {code}, and any that is linked with it:</>,
  consequences: [
    "will see every game on this device, past and future, with any words and clues that you typed",
    "will have your lists, and can act for you in your groups and classes",
    "will add its own games, groups and lists to the ones here",
  ],
  nothingLost: "No game is lost. Link only a device of your own.",
  othersComeAlong: "The devices that are already linked with this one come along.",
  inTheApp: "To link the installed app instead, type this code there.",
  link: "Link",
  badCode: "This link is damaged",
  badCodeLine: "Its code is not whole. Show a new code on your other device.",
  ownCode: "That code is this device's own, or they are linked already.",
  codeGone: "That code has been used or has expired, or was cancelled. Show a new one on your other device.",
  cannotStore: "Storage is full or blocked, so this device cannot stay linked.",

  join: "Enter a code",
  joinAbout: "Type the code of a race, a class, a group or your other device, or paste any Pocketword link.",
  joinField: "Code or link",
  go: "Go",
  whereToFind: () => (
    <>
      To bring in your games from Safari or another device, open Pocketword there and choose{" "}
      <b>Menu › Devices and data › Link a device</b>.
    </>
  ),
  unread: {
    empty: "Type a code, or paste a link.",
    "too-long": "That is too long to be a code or a link.",
    "other-site": "That link is for another site.",
    "code-length":
      "A code has 8 letters and digits, like ABCD-EFGH. A pupil's card has 12, and a teacher's key has 20.",
    "code-character": "Check that code: none has an I, L, O or V, or a 0, 1, 2, 5, 6 or 8.",
  },
};

const points = (number: number) => count(number, "point", "points");

export const groups = {
  start: "Start a group",
  startDetail: "A daily table for friends",
  about:
    "Everyone plays the day's puzzles in their own time, and one table shows how you all did. It never shows a word.",
  title: "Group name",
  titleExample: "The family",
  titleMissing: "Give the group a name.",
  create: "Start the group",
  tooMany: (max: number) => `You can be in ${count(max, "group", "groups")}. Leave one first.`,
  aGroup: "A group",
  standing: (rank: number, isTied: boolean, members: number, week: number) =>
    `${isTied ? "Joint " : ""}${nth(rank)} of ${figure(members)} this week · ${points(week)}`,
  noPointsYet: "No points yet this week",
  yourGroups: "Your groups",

  opening: "Opening the group",
  unreached: "The group is out of reach",
  opensByItself: "This device has not seen it yet. It will open by itself when the server answers.",
  unknown: "No such group",
  unknownLine: "It has been deleted, or part of the link was cut off.",
  deleted: "This group has been deleted",
  deletedLine: "Its table is gone. Your own games and streaks are still here.",
  stale: "This is the table as you last saw it.",

  invited: "Join, and your dailies show up here by themselves, starting with today's.",
  noLongerIn: "You are no longer in this group.",
  join: "Join the group",
  full: (max: number) => `This group is full: it has ${count(max, "member", "members")}.`,

  day: (date: string, isToday: boolean) =>
    isToday ? "Today" : dateName(date, { weekday: "long", month: "short", day: "numeric" }),
  previousDay: "Previous day",
  nextDay: "Next day",
  member: "Member",
  games: { ...GAME_TITLES, "in-and-out": "In/Out" },
  week: "Week",
  nobody: "Nobody has joined yet.",
  roles: (isYou: boolean, isOwner: boolean) =>
    [isYou && "you", isOwner && "owner"].filter(Boolean).join(", "),
  twin: (seat: number) => `#${figure(seat + 1)}`,
  points,
  unplayed: "Not played",
  playNext: (game: string) => `Play today's ${game}`,
  scoring: (top: number) =>
    `A win is ${points(top)}, less one for each mistake and hint, and at least 1. Climb shows the words climbed, and earns no points. Weeks start on Monday, and the faster wins a tie. Results are on the honour system.`,

  otherLanguage: (language: string) =>
    `This group plays the dailies in ${languageName(language)}. Dailies in other languages earn no points here.`,
  formerMember: "A former member",
  pastWeeks: "Past winners",
  weekOf: (monday: string) => `Week of ${dateName(monday)}`,

  invite: "Invite people",
  scanOrType: "They scan this, open the link, or type the code.",

  closed: "This class or group is closed",
  closedLine:
    "Pupils can use their card or ask their teacher, and the teacher's key brings a class back. For a group, ask its owner to invite you.",
  closedToOwner:
    "The group is closed, so nobody can join it or look in. Once you open it, its link and code work again for all who have them, even someone you removed.",
  closedToMember: "The group is closed. Only its owner can invite people.",
  reopen: "Open it and invite",
  lost: "The server has lost this group",
  lostLine:
    "It was restored from an older copy. Your place comes back by itself once the owner has opened the app and the group is open.",
  rename: "Rename the group",
  confirmRename: "Save",

  news: {
    removed: (title: string) => `You have been removed from “${title}”.`,
    inherited: (title: string) => `You are now the owner of “${title}”.`,
    deleted: (title: string) => `“${title}” has been deleted.`,
    expired: (title: string) => `“${title}” has expired, since nobody used it.`,
    replaced: (title: string) => `This device has been unlinked, and is no longer in “${title}”.`,
  },
  pupilRemoved: (title: string, pupil: string) =>
    `${pupil} has been removed from “${title}”, and can join again by its link or code.`,

  remove: "Remove",
  removeQuestion: (name: VNode) => <>Remove {name}? Their name and results here are erased.</>,
  removingCloses: "The group closes until you invite again.",
  leave: "Leave the group",
  leaveQuestion: (isOwner: boolean, isLast: boolean) =>
    isOwner && isLast
      ? "You are its last member, so the group is deleted."
      : `Your name and results here are erased.${isOwner ? " The member who joined first becomes the owner." : ""}`,
  confirmLeave: "Leave",
  giveUpSeat: "Give up this seat",
  giveUpSeatQuestion:
    "You joined from two devices. This seat's results are erased, and your other seat stays.",
  delete: "Delete the group",
  deleteQuestion: "Its table is erased for everyone, for good. Their own games and streaks stay.",
  confirmDelete: "Delete",
};

function outcome(
  { status, filled, seconds = 0, cutOff }: RacePlayer,
  { places = 1, endedEarly }: RaceSnapshot,
): string {
  const share = `${figure(filled)} of ${figure(places)}`;
  if (status === "won") return `Solved in ${duration(seconds)}`;
  if (cutOff) return endedEarly ? `Stopped at ${share}` : `Out of time at ${share}`;
  return status === "lost" ? `Out at ${share}` : share;
}

export const race = {
  newRace: "Race your friends",
  about: (seats: number) =>
    `Up to ${figure(seats)} players get the same words. The fewest mistakes wins, and then the fastest.`,
  thisDevice: "On this device",
  ownRoles: { play: "I play too", host: "I only host" },
  words: "Words",
  dealtWords: "Pocketword's own",
  keptList: (title: string) => `Keep: ${title}`,
  yourLists: "Your lists",
  readyMade: "Ready-made lists",
  rounds: "Rounds",
  timeARound: "Time a round",
  create: "Create the race",
  settings: "The race's settings",
  saveSettings: "Save",

  offline: "Solo games still work.",
  offlineInPlay: "The race's clock runs on.",
  unreached: "The race is out of reach",
  noSuchRace: "No such race",
  gone: "It has expired or was deleted, or part of the link was cut off.",
  opening: "Opening the race",

  lobby: (game: string) => `${game} race`,
  plan: ({ rounds, seconds, list }: RaceSnapshot, level: string) =>
    `${count(rounds, "round", "rounds")} of ${duration(seconds)} · ${list ?? level}`,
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
  closed: "Nobody can join until the host allows it.",
  reopen: "Let people join",
  fromNextRound: "next round",
  mayJoinNext: "It is too late for this one. If they play again, you can join from here.",
  latecomers: (players: number) => `${count(players, "player joins", "players join")} at the next round`,
  removed: "The host has removed you from this race.",
  players: (players: number, seats: number) => `Players, ${figure(players)} of ${figure(seats)}`,
  roles: (isYou: boolean, isHost: boolean, isAway: boolean) =>
    [isYou && "you", isHost && "host", isAway && "away"].filter(Boolean).join(", "),
  remove: (name: string) => `Remove ${name}`,
  confirmRemove: "Remove?",
  removedMeanwhile: "The host has removed you from your last race.",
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
  notLive: "Not live",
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
  tieRule: "On a tie, more time to spare comes first.",
  podium: "Podium",
  points: (total: number, earned = 0) =>
    earned > 0 ? `${points(total)}, ${figure(earned)} of them in this round` : points(total),
  earned: (earned: number) => `+${figure(earned)}`,
  leaveParty: "Leave the race",
  leaveQuestion: "Your seat and your points go with you.",
  playSolo: "Play solo",
  playAgain: "Play again",
  hostMayPlayAgain: "Stay for the host's next game.",
  lastStandings: "Last standings",
  backToLobby: "Back to the lobby",
  rematch: "Rematch",
  joinRematch: "Join the rematch",
  watchRematch: "Watch the rematch",
};
