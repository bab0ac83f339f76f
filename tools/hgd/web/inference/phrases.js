// Generated from archive/inference/phrases.toml by `make generated`. Do not edit.

/**
 * @type {{numbers: string[], cleaning: string[][], terms: Record<string, string>,
 *   covers: Record<string, string[]>,
 *   rule: (import("./clues.js").Meaning & {phrases: string[]})[]}}
 */
// biome-ignore format: generated
export const PHRASES = {
 "numbers": [
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
  "eleven",
  "twelve"
 ],
 "cleaning": [
  [
   "\\r\\n?|<br ?/?>",
   "\n"
  ],
  [
   "\\n#{1,6} (author|judge|designer)\\S{0,2} (comments|notes)[\\s\\S]*",
   "\n"
  ],
  [
   "https?://[!-~]*|[*`\\\\]|~~+|[^\\x00-\\ud7ff\\ue000-\\uffff]",
   ""
  ],
  [
   "&(nbsp|#32|#160|lt|gt);|[_\\t\\xa0<>]| {2,}",
   " "
  ],
  [
   "&amp;",
   "&"
  ],
  [
   "[‘’´]",
   "'"
  ],
  [
   " {2,}",
   " "
  ],
  [
   " ?\\n[\\n #·•+=-]*",
   "\n"
  ]
 ],
 "terms": {
  "number": "\\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve",
  "several": "[2-9]|[1-9]\\d|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve",
  "or_more": " ?\\+|[ -]or[ -]more| \\(or more\\)",
  "range": "{number}( ?[–—~-] ?|[ -](to|or)[ -]){number}{or_more}?|{number}{or_more}|(at least|minimum( of)?|up to) {number}|between {number} and {number}",
  "count": "(?<count>{range}|{several})",
  "any_count": "(?<count>{range}|{number})",
  "start": "\\n|[.!?:;(,] ?| [–—-] ",
  "stop": " ?[\\n.!:;,()/–—-]",
  "game": "game|rpg|larp|roleplay(ing)?|role-playing|story(telling)?|adventure|experience",
  "master": "(gm|dm|mc|game ?master|dungeon ?master|narrator|referee|facilitator|storyteller|moderator|judge)",
  "and_master": "(,|,? and|,? plus| ?[+&/]| with|\\n) ?(an? |one |1 ?|the )?{master}",
  "need": "for|needs?:?|needed:?|requires?:?|required:?|requirements:?|gather|get|grab|find|takes|exactly|(played|play) (with|by)"
 },
 "covers": {
  "a tarot deck": [
   "a deck of cards"
  ],
  "two or more decks of cards": [
   "a deck of cards"
  ],
  "index cards": [
   "a deck of cards"
  ],
  "a deck of playing cards": [
   "a deck of cards"
  ],
  "several dice": [
   "dice"
  ],
  "polyhedral dice": [
   "dice",
   "several dice"
  ]
 },
 "rule": [
  {
   "players": "count",
   "plus": 1,
   "phrases": [
    "{any_count} «player players»{and_master}",
    "{master}(,|,? and|,? plus| ?[+&]) ?{any_count} «player players»",
    "({need}|you and|with) {any_count} (other |of your |close |good )?«friend friends»",
    "({need}|you and) {any_count} other «player players people»"
   ]
  },
  {
   "players": "count",
   "phrases": [
    "(?<count>{range})[ -]?«player players people persons participants»",
    "({need})[ \\n]{count} «players people persons participants»",
    "{start}{count} «players people»({stop}| (can play|sit|are|take|play|and|required|needed))",
    "{any_count}[ -]«player person»,? ([a-z-]+ ){0,2}{game}",
    "\\n{count}[ -]«player»{stop}",
    "{start}(number of )?«players»: ?{any_count}(?![ a-z]*d\\d)",
    "«game rpg larp» for {any_count}{stop}"
   ]
  },
  {
   "players": "1+",
   "phrases": [
    "«solo alone solitaire»,? or (with|in a|as a|together)",
    "any number of «players people»"
   ]
  },
  {
   "players": "1",
   "phrases": [
    "«solo solitaire» ([a-z-]+ ){0,2}{game}",
    "(play|played|play this|game) «solo alone»",
    "single[ -]«player» ([a-z-]+ ){0,2}{game}",
    "for (one|1|a single) «player person»{stop}",
    "«singleplayer»"
   ]
  },
  {
   "players": "2+",
   "doubt": 2,
   "phrases": [
    "«players gm gms dm mc gamemaster everyone everybody clockwise teammate teammates»",
    "(each|every|another|other|one|next|first|any|that|second|oldest|youngest|last) «player»",
    "(game|dungeon) «master»",
    "(take|takes|taking) «turns»",
    "(each|both|one|all) of «you»",
    "(the|your|a) «group»",
    "each «other»",
    "(your|with|some) «friends»",
    "your «opponent opponents partner»"
   ]
  },
  {
   "without": "dice",
   "phrases": [
    "«diceless»",
    "(needs?|uses?|requires?) no «dice»",
    "{start}no «dice»( (are )?(needed|required)|{stop})"
   ]
  },
  {
   "thing": "polyhedral dice",
   "doubt": 2,
   "phrases": [
    "«d»(4|8|10|12|20|100|%)(?!\\d)",
    "\\d«df»",
    "(4|8|10|12|20|four|eight|ten|twelve|twenty)[ -]«sided»",
    "«polyhedral»",
    "(fudge|fate) «dice die»"
   ]
  },
  {
   "thing": "several dice",
   "doubt": 2,
   "phrases": [
    "([3-9]|\\d\\d|three|four|five|six|ten) ?«d»6(?!\\d)",
    "([3-9]|\\d\\d|three|four|five|six|ten|of) (six-sided )?«dice»",
    "«dice» pools?"
   ]
  },
  {
   "thing": "dice",
   "phrases": [
    "«dice reroll rerolls»",
    "«d»\\d{1,3}(?!\\d)",
    "(a|one|1|the|each|that|your|sided|per|extra|another|highest|lowest) «die»",
    "«roll rolls»(?! (up|out|over|around|down|of|call|your eyes|with it))"
   ]
  },
  {
   "thing": "index cards",
   "phrases": [
    "(index|note|blank|3x5|cue|flash)[ -]«card cards»",
    "«notecard notecards»",
    "(write|writes|written|writing) [^.\\n]{0,40}on (an?|each|the|their|your|{number}) «card cards»"
   ]
  },
  {
   "phrases": [
    "(credit|business|report|id|greeting|birthday|x|key|calling|recipe)[ -]«card cards»",
    "rock.{1,2}«paper»",
    "on «deck»",
    "(toilet|news) «paper»"
   ]
  },
  {
   "thing": "a tarot deck",
   "phrases": [
    "«tarot»",
    "(major|minor) «arcana»"
   ]
  },
  {
   "thing": "two or more decks of cards",
   "phrases": [
    "(two|2|three|3) (standard|full|identical|poker) «decks»",
    "{several} «decks» of"
   ]
  },
  {
   "thing": "a deck of playing cards",
   "phrases": [
    "(playing|face|poker|52|red|black)[ -]«card cards»",
    "(standard|poker|regular|french|card) «deck»",
    "«deck pack» of (\\w+ )?cards",
    "«spades jokers blackjack»"
   ]
  },
  {
   "thing": "a deck of cards",
   "phrases": [
    "«card cards»",
    "(shuffle|shuffled|from) (a |the )?«deck»"
   ]
  },
  {
   "thing": "pen and paper",
   "phrases": [
    "«paper pencil pencils pen pens notebook notepad write writes jot sharpie crayons»",
    "(character|a|blank) «sheet sheets»",
    "«sticky» notes?",
    "«post»-its?",
    "«draw draws» (a|the) (map|picture|line|circle|grid)"
   ]
  },
  {
   "thing": "coins",
   "phrases": [
    "«coin coins pennies penny»"
   ]
  },
  {
   "thing": "counters",
   "phrases": [
    "«token tokens counters beads chips pawns meeple meeples pebbles marbles»",
    "(black|white|{several}) «stones»"
   ]
  },
  {
   "thing": "a board",
   "phrases": [
    "«chessboard checkerboard»",
    "(chess|checkers?|go|hex|game) «board»"
   ]
  },
  {
   "thing": "a timer",
   "phrases": [
    "«timer stopwatch hourglass»"
   ]
  },
  {
   "thing": "a Jenga tower",
   "phrases": [
    "«jenga»"
   ]
  },
  {
   "thing": "word",
   "phrases": [
    "«candle candles dominoes blindfold»"
   ]
  }
 ]
};
