import { ALPHABETS, LANGUAGES } from "../words/alphabets.ts";
import { type Catalogue, describeWith, type JsonType, type Reason, type TextField } from "./reasons.ts";

function nameOf(field: TextField): string {
  return field === "written" ? "written word" : field;
}

const TYPES: Record<JsonType, string> = {
  integer: "a whole number",
  boolean: "true or false",
  string: "text",
  list: "a list",
  object: "an object",
};

const ENGLISH: Catalogue = {
  missing: ({ path }) => `${path} is missing`,
  "wrong-type": ({ path, wanted }) => `${path} must be ${TYPES[wanted]}`,
  "not-one-of": ({ path, choices, neededBy }) =>
    `${path} must be one of ${choices.join(", ")}${neededBy ? ` to go with ${neededBy}` : ""}`,
  "list-too-long": ({ path, max }) => `${path} may have ${max} items at most`,
  "unknown-field": ({ path, field }) => `${path} has an unknown field "${field}"`,

  "not-in-alphabet": ({ character, language }) =>
    `"${character}" is not a letter of the ${ALPHABETS[language].name} alphabet`,
  "not-in-any-alphabet": ({ character }) =>
    `"${character}" is not a letter of the alphabets ${LANGUAGES.join(", ")}`,
  "mixed-alphabets": ({ text }) => `"${text}" does not fit any one of the alphabets ${LANGUAGES.join(", ")}`,
  "ambiguous-language": ({ text, readings }) =>
    `"${text}" could be ${readings.map(({ word, language }) => `"${word}" (${language})`).join(" or ")}: give its language`,
  "word-length": ({ max, length }) => `The word must have 1 to ${max} letters, and has ${length}`,
  "stray-separator": ({ character }) => `"${character}" may only stand alone between two letters`,
  "control-character": ({ field, character }) =>
    `The ${nameOf(field)} holds the control character "${character}"`,
  "text-too-long": ({ field, max, length }) =>
    `The ${nameOf(field)} may have ${max} characters, and has ${length}`,
  "scramble-letters": ({ scramble }) =>
    `The scramble "${scramble}" must have exactly the letters of the word`,
  "scramble-is-word": () => "The scramble must differ from the word",
  "question-empty": () => "The question is empty",
  "row-count": ({ min, max, count }) => `A riddle has ${min} to ${max} rows, not ${count}`,
  "step-count": ({ max, count }) => `A climb has 1 to ${max} steps, not ${count}`,
  "answer-length": ({ max, length }) => `The answer must have 1 to ${max} letters, and has ${length}`,
  "circled-slots": ({ last }) => `circled must name slots from 0 to ${last}, each once`,
  "circled-letters": () => "The circled letters must be exactly the letters of the answer",
  "letters-uncovered": ({ letters }) =>
    `Too few words were found for these letters of the answer: ${letters.join(", ")}. Reword the answer, or supply a word that has them`,
  "answer-has-digits": () => "Write the numbers in the answer as words",
  "row-repeated": ({ word }) => `"${word}" is one of the rows already`,
  "row-gives-answer": ({ word }) => `"${word}" would give the answer away`,
  "row-not-needed": ({ word }) => `"${word}" has no letter that the answer still needs`,

  "game-over": ({ status }) => `The game is over: it was ${status}`,
  "move-limit": ({ max }) => `After ${max} moves only giving up is accepted`,
  "not-one-letter": ({ text }) => `"${text}" is not one letter`,
  "tray-empty": () => "The tray is empty",
  "no-such-letter": ({ from, last }) => `There is no letter ${from}: the tray runs from 0 to ${last}`,
  "no-such-slot": ({ to, last }) => `There is no slot ${to}: the slots run from 0 to ${last}`,
  "slot-filled": ({ to }) => `Slot ${to} is already filled`,
  "guess-length": ({ wanted, length }) =>
    `The guess must have ${wanted} ${wanted === 1 ? "letter" : "letters"}, and has ${length}`,
  "guess-contradicts": ({ slot, letter }) =>
    `The guess must have "${letter}" in slot ${slot}, where it is placed`,
  "no-such-row": ({ row, last }) => `There is no row ${row}: the rows run from 0 to ${last}`,
  "row-solved": ({ row }) => `Row ${row} is already solved`,
  "answer-tray-empty": () => "The tray is empty: the answer gets each circled letter when it is placed",

  "move-of-other-game": ({ game }) =>
    game === "jumble"
      ? "This step is a Jumble: play from and to, or a word"
      : "This step is In And Out: play a letter",
  "clue-used": () => "This word has had its clue",
  "reveals-used": () => "This word has had its two reveals",
  "word-solved": () => "This word is already solved",
  "last-place": () => "The last empty place cannot be revealed",
  "last-life": () => "A reveal costs a life, and this is the last one",
  "no-clues-left": () => "This climb has no clues left",
  "answer-has-no-hints": () => "The answer has no hints",
  "no-such-hint-row": ({ last }) => `Hints are for rows 0 to ${last}`,

  "not-a-date": ({ text }) => `"${text}" is not a date of the form 2026-03-09`,
  "no-such-day": ({ date }) => `"${date}" is not a date: the calendar has no such day`,
  "before-first-daily": ({ date, first }) => `${date} is before the first daily, on ${first}`,
  "date-not-begun": ({ date }) => `${date} has not begun anywhere yet`,
  "not-that-daily": ({ date }) => `The puzzle is not the daily of ${date}`,
  "daily-has-no-level": () => "A daily has no level: send date or level, not both",
  "language-not-dealt": ({ language }) => `language is ${language}, but the riddle is dealt only in English`,

  "game-not-found": () => "No game has this id. It may have expired or been deleted",
  "id-taken": () => "This id belongs to a sealed game or to another puzzle",
  "base-past-end": ({ base, count }) => `base is ${base}, but the game has ${count} moves`,
  "move-differs": ({ index, position }) =>
    `moves[${index}] differs from the move stored at position ${position}`,
  "daily-quota": () => "The server has used up its daily quota, which renews at 00:00 UTC",
  "too-many-games": ({ max }) =>
    `One address may make ${max} requests a minute of this kind. Try again in a minute`,

  "name-character": ({ character }) => `A name cannot hold "${character}"`,
  "name-invisible": () => "A name needs a visible character",
  "name-too-long": ({ max }) => `A name may have ${max} characters at most`,
  "token-missing": () => "Send a seat's token as Authorization: Bearer",
  "token-unknown": () => "No seat here has this token",
  "no-such-seat": ({ seat }) => `There is no seat ${seat}`,

  "race-not-found": () => "No race has this id. It may have expired",
  "race-started": () => "The race has already started",
  "race-closed": () => "The host has closed the race to newcomers",
  "race-full": ({ max }) => `The race is full: it has ${max} players`,
  "not-your-seat": () =>
    "Only the host may free another's seat, without forget, in a party or before the start",
  "not-host": ({ host }) => `Only the host, seat ${host}, may do that`,
  "too-few-players": ({ min }) => `A race needs at least ${min} players`,
  "race-not-started": () => "The race has not started",
  "race-counting-down": ({ startsAt }) => `Play begins at ${startsAt}`,
  "race-has-no-hints": () => "A race has no hints",
  "race-not-over": () => "The race is not over yet",
  "host-only": () => "Only the host may do that",
  "not-maker": () => "Only the person who made the race may delete it",
  "host-has-no-seat": () => "This is the token of a host who took no seat",
  "not-in-round": () => "This seat came too late for this round, and plays from the next",
  "players-still-here": () => "Only the host may end a round while an unfinished player is here",
  "not-a-party": () => "Only a race that was made with seats, rounds, seconds or a list has settings",
  "seats-taken": ({ count }) => `${count} seats are taken already`,
  "too-few-words": ({ rounds, words }) => `${rounds} rounds need as many words, and the list has ${words}`,

  "message-too-long": ({ max }) => `A message may have ${max} characters at most`,
  "message-unknown": () => 'A message must be the text ping, or {"token":"…"}',
  "token-repeated": () => "A socket may send its token only once",
  "seat-sockets-full": ({ max }) => `A seat may have ${max} sockets at most`,
  "race-sockets-full": ({ max }) => `A race may have ${max} sockets at most, and players come first`,

  "player-not-found": () => "No player has this id",
  "player-deleted": () => "This player has been deleted",
  "player-moved": () => "This player has been merged into another",
  "player-full": ({ megabytes }) => `A player may hold ${megabytes} MB of games`,
  "other-origin": () => "Only this site's own pages may ask for this",
  "player-changed": () => "The player has changed since that cursor: sync first",
  "move-direction": () =>
    "into must sort before this player's id, so that no two players can move into each other",
  "code-unknown": () => "Nothing has this code. It may be mistyped, used or expired",

  "title-invisible": () => "A title needs a visible character",
  "title-too-long": ({ max }) => `A title may have ${max} characters at most`,
  "group-not-found": () => "No group has this id. It may have been deleted",
  "group-closed": () =>
    "This class or group is closed. Pupils can use their card or ask their teacher, and the teacher's key brings a class back. For a group, ask its owner to invite you",
  "token-taken": () => "The group has, or has had, this token. Choose another",
  "group-full": ({ max }) => `The group is full: it has ${max} members`,
  "not-owner": () => "Only the group's owner may do that",
  "not-seated": () => "The owner has no seat: join the group with this token first",
  "result-unfinished": () => "The moves do not end the game",
  "result-too-late": ({ date, days }) => `The daily of ${date} is more than ${days} days old`,

  "not-a-class": () => "This group follows the dailies, and is not a class",
  "no-such-list": () => "The class has no such list. It may have been deleted, or not have opened",
  "class-full": ({ max }) => `The class is full: it has ${max} lists. Delete one first`,
  "due-before-opens": () => "The list cannot be due before it opens",
  "mend-not-in-list": ({ word }) => `A mend leads to "${word}", which is not in the list`,
  "name-taken": () => "The class has a pupil of this name already",
  "card-needed": () => "This pupil uses a card. Scan it or type its code, or ask the teacher for the code",
  "seat-full": ({ max }) =>
    `This pupil is on ${max} other devices already. Ask the teacher for a new personal code`,
  "not-a-pupil": () => "That seat is the owner's, and not a pupil's",

  "entry-count": ({ max, count }) => `A list must have 1 to ${max} words, and has ${count}`,
  "word-repeated": ({ word }) => `"${word}" is in the list already`,
  "not-in-list": () => "The puzzle is not one of this group's list",
  "bad-saved-list": () => "Its id is not an id, or made is not a time",

  "no-words": () => "There are no words in it",
  "too-much-text": ({ max }) => `The text is too long: the limit is ${max} characters`,
  "too-many-lines": ({ max }) => `It is far longer than a list, which may have ${max} words. Split it up`,
  "line-too-long": ({ line, max }) =>
    `Line ${line} has more than ${max} characters. Put each word on a line of its own`,
  "file-workbook": () => "This workbook cannot be read: paste the cells, or save as .xlsx or CSV",
  "file-not-text": () => "This is not plain text: paste the words, or save as CSV or text in UTF-8",
  "word-missing": () => "The word is missing",
  "extra-cells": ({ text }) =>
    `There is more here than a word and a clue: "${text}". Remove it, or head the columns Word and Clue`,
  "too-long-for-jumble": ({ max, length }) =>
    `Jumble takes up to ${max} letters, and this has ${length}. In And Out and Spell take it`,
  "quote-unclosed": () => "A quotation mark opens here and never closes",
  garbled: ({ text }) =>
    `"${text}" may be garbled by the file's encoding. Retype it, paste the cells, or save as CSV UTF-8`,

  "scramble-missing": () => "puzzle lacks a scramble",
  "finish-disagrees": () => "game.finished does not agree with its moves",
  "bad-game-id": () => "game.id or game.forkOf is not an id",
  "bad-game-date": () => "game.date is not a date",
  "stray-game-date": () => "game.date belongs to a daily, and only to one",
  "bad-game-time": () => "game.started or game.finished is not a time",
  "bad-game-seconds": ({ max }) => `game.seconds must be from 0 to ${max}`,

  "file-too-large": ({ megabytes }) => `The file is too large: the limit is ${megabytes} MB`,
  "file-empty": () => "The file is empty",
  "file-unreadable": () => "The file could not be read",
  "file-not-json": () => "The file is damaged or cut short: it is not valid JSON",
  "file-newer": () => "The file is from a newer Pocketword: update this one first",
  "file-incomplete": () => "The file is damaged: its format or its list of games is missing",
  "not-an-export": () => "This is not a Pocketword export",
  "reader-missing": () => "Reading a file needs the network the first time",
  "in-exported-game": ({ index, cause }, describe) =>
    `The file is damaged at game ${index + 1}: ${describe(cause)}`,
  "in-exported-list": ({ index, cause }, describe) =>
    `The file is damaged at list ${index + 1}: ${describe(cause)}`,
  "id-of-another-puzzle": () => "its id belongs to another puzzle",
  "games-unreadable": () => "This device's games could not be read",
  "import-cut-short": ({ added }) =>
    `This device's games could not be read after ${added} had been added. Import the file again for the rest`,
  "link-newer": () => "It was made by a newer Pocketword. Reload to update",
  "link-damaged": () => "Part of it was cut off or changed on the way. Ask for it again",
};

/** The sentence that the API gives as `detail`, and that the terminal prints. */
export const describe: (reason: Reason) => string = describeWith(ENGLISH);
