// Prompts for somebody who is stuck. Most draw on the hour just lived, as the day's rule asks.

const STARTS = [
  "the last thing that you ate or drank",
  "something that annoyed you this hour",
  "the last thing that somebody said to you",
  "a sound that you can hear now",
  "the nearest thing that you can pick up",
  "a chore that you did this hour, or put off",
  "something that you waited for today",
  "the way from your last room to this one",
  "what is in your pockets",
  "the view from the nearest window",
  "a small mistake that you made this hour",
  "the last message that you sent",
  "something that you had to look for",
  "a choice that you made without thinking",
  "the last thing that made you laugh",
  "the worst rule of the last game that you played",
];
const TWISTS = [
  "Nobody may speak.",
  "It is over in one minute.",
  "One player knows something that the others do not.",
  "Everyone wins or loses together.",
  "It has only two rules.",
  "The player who is losing changes a rule.",
  "It is for one person, lying down.",
  "Everyone takes their turn at once.",
  "It needs one coin, and nothing else.",
  "The aim is to come second.",
  "It can be played by text message.",
  "Each turn uses something up for good.",
  "Somebody has to bluff.",
  "The players draw the board as they go.",
  "It is played while doing something else.",
];

const first = Math.floor(Math.random() * STARTS.length * TWISTS.length);

/**
 * The lists' lengths share no factor, so every pairing comes up before any comes again.
 * @param {number} count how many have been given
 * @param {string} theme the event's, which every other idea brings in
 */
export function idea(count, theme) {
  const [start, twist] = [STARTS, TWISTS].map((list) => list[(first + count) % list.length]);
  return theme && count % 2 === 0
    ? `Make a game where “${theme}” meets ${start}. ${twist}`
    : `Make a game out of ${start}. ${twist}`;
}
