// Generated from guesses/phrases.toml by `make generated`. Do not edit.

/**
 * @type {{numbers: string[], cleaning: string[][], terms: Record<string, string>,
 *   covers: Record<string, string[]>,
 *   rule: import("./clues.js").Meaning[]}}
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
   "\\r\\n?",
   "\n"
  ],
  [
   "<br ?/?>",
   "\n"
  ],
  [
   "\\n#{1,6} (author|judge|designer)\\S{0,2} (comments|notes)[\\s\\S]*",
   "\n"
  ],
  [
   "https?://[!-~]*",
   ""
  ],
  [
   "~~+",
   ""
  ],
  [
   "[*`\\\\]",
   ""
  ],
  [
   "[^\\x00-\\ud7ff\\ue000-\\uffff]",
   ""
  ],
  [
   "&(nbsp|e[mn]sp|#32|#160|lt|gt);",
   " "
  ],
  [
   "[_\\t\\xa0\\u2002\\u2003<>]",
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
   "  +",
   " "
  ],
  [
   " \\n",
   "\n"
  ],
  [
   "\\n[\\n #·•+=-]+",
   "\n"
  ],
  [
   "\\n(optional(ly)?|variant)[:,] [^\\n]*|\\(optional(ly)?[:,] [^\\n()]*\\)",
   ""
  ]
 ],
 "terms": {
  "number": "\\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve",
  "several": "[2-9]|[1-9]\\d|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve",
  "or_more": " ?\\+|[ -]or[ -]more| \\(or more\\)",
  "to": " ?[–—~-] ?|[ -](to|or)[ -]|, {number},? or ",
  "range": "{number}{to}{number}{or_more}?|{number}{or_more}|(at least|minimum( of)?|up to) {number}|between {number} and {number}",
  "count": "(?<count>{range}|{several})( \\(\\d\\))?",
  "any_count": "(?<count>{range}|{number})( \\(\\d\\))?",
  "start": "\\n|[.!?:;(,~] ?| [–—-] ",
  "stop": " ?[\\n.!:;,()/–—-]",
  "game": "game|rpg|larp|microgame|roleplay(ing)?|role-playing|story(telling)?|adventure|experience",
  "master": "(gm|dm|mc|game ?master|dungeon ?master|narrator|referee|facilitator|storyteller|moderator|judge|guide|host|dealer)(?![a-z'-])",
  "and": ",|,? and|,? plus| ?[+&]",
  "and_master": "({and}| ?/| with) ?\\(?(an? |one |1 ?)?{master}|\\n(an?|one|1) {master}\\n",
  "need": "for|(needs?|needed|requires?|required|requirements|materials|set ?up) ?:?|gather|assemble|collect|find|get|grab|takes|exactly|(played|play|starts?|best) (with|by)",
  "not_role": "player|friend|card|deck|token|coin|counter|sheet|piece|pen|pencil|point|word|turn|round|minute|hour|day|year|alway",
  "role": "(?!{not_role}s)[a-z]+[^\\Wisu]s",
  "fetch": "need|needs|needed|requires?|required|grab|get|gather|bring|find|open|use|using|pick|choose|take out",
  "crowd": "\\b(other players|(all|remaining) (the )?players|players (are|is) |others|everyone|everybody|clockwise|another player|next player|each other player|the rest|gm|dm|group|party|(your|their|the) (left|right))\\b",
  "plain_word": "{number}|second|third|certain|while|place|discarded|each|their|your|that|this|these|those|both|many|some|more|next|last|first|same|other|another|extra|random|remaining|with|using|(high|low)(er|est)?|(draw|deal|play|take|discard|shuffle|reveal|flip|pass|sep[ae]rate)(s|ing)?",
  "no_dice": "\\b(diceless|(needs?|uses?|requires?|with) no dice|no dice( (are )?(needed|required)|[.,!\\n]))"
 },
 "covers": {
  "a tarot deck": [
   "a deck of cards",
   "a deck of playing cards",
   "blank cards"
  ],
  "a special deck of cards": [
   "a deck of cards",
   "blank cards",
   "home-made cards"
  ],
  "two or more decks of cards": [
   "a deck of cards",
   "a deck of playing cards",
   "blank cards"
  ],
  "a deck of playing cards": [
   "a deck of cards",
   "blank cards"
  ],
  "a deck of cards": [
   "blank cards"
  ],
  "index cards": [
   "a deck of cards",
   "blank cards",
   "home-made cards"
  ],
  "home-made cards": [
   "a deck of cards",
   "blank cards"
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
   "players": "$count",
   "plus": 1,
   "phrases": [
    "{any_count} «player players»(\\(s\\))?{and_master}",
    "{master}\\)?({and}) ?{any_count} (other )?«player players»",
    "({need}|you and|you plus|with)[ \\n]{any_count} (other |of your )?(close |good )?«friend friends»",
    "({need})[ \\n][^.\\n]{1,35}(,| and) {any_count} «friends»",
    "\\n[–—]?{count} «friends»\\n",
    "({need}|you and) {any_count} other «player players people»",
    "you and {any_count} «others»",
    "«game rpg larp» for {any_count}{and_master}",
    "\\n«players» ?: ?{any_count}( [a-z]+){0,2}({and_master}|\\n{master}[,:]| (and|with) an? )",
    "({need}) (an?|one|1) [a-z]+ «and» (?<count>{range}) (?!([a-z]+ )?(cards|tokens|coins|players))([a-z]+ )?{role}"
   ]
  },
  {
   "players": "$count+",
   "phrases": [
    "{count} «players people»( minimum| or more| at least)"
   ]
  },
  {
   "players": "2+",
   "doubt": 2,
   "phrases": [
    "(\\n|[^\\w\\s] ?|(?!for )\\w+ )one or (two|more) «players people»(?!{stop})",
    "(with|choose|pick) one or two «players»"
   ]
  },
  {
   "players": "$count",
   "phrases": [
    "(?<count>{range})[ -]?«players participants»",
    "(?<count>{range})[ -]?«player»{stop}",
    "for {count} [a-z]+ «players»",
    "\\n(?<count>[3-9]|three|four|five|six) «players»(?! must)",
    "(\\n|\\. )«you» are {count}[.\\n]",
    "\\n«requires required requirements need needs for»:?[ \\n](?<count>{range}) {role}",
    "\\n«plays» (?<count>{range})\\n",
    "({need}|{start})[ \\n]?{count} «players participants»{stop}",
    "({need}|group of)[ \\n]{count} «players participants»",
    "({need}|group of)[ \\n]{count} «people persons»({stop}| and| to play)",
    "({need}|{start}|(group|crowd) of)[ \\n]?(?<count>{range}) «people persons»",
    "(needs?|requires?) [^.\\n]{1,30} and {count} «players people»",
    "({game}) for {count} «people persons friends»",
    "(\\n|[.:] |only ){count} «players people» (can play|sit|play|required|needed|only|with)",
    "\\n[^.\\n]{0,40}(,| and) {count} «players»[.\\n]",
    "{any_count}[ -]«player players person»,? ((?!to |is |as |in |of |the |this |will |[a-z]+s )[a-z-]+,? ){0,3}{game}(?! ?master)",
    "\\n{count}[ -]«player»{stop}",
    "({start}|number of )«players participants» ?[:=][ \\n]?{count}(?! ?d\\d)",
    "({start}|number of )«players» ?[:=][ \\n]?(?<count>one|1)( ?[\\n,(]|\\.\\n)",
    "«player» count ?[:-] ?{any_count}"
   ]
  },
  {
   "players": "$count",
   "unless": "for {number}({to}{number})?{or_more}? (players?|people|friends)",
   "phrases": [
    "«game rpg larp» [^.\\n]{0,25}?for {any_count}({stop}| (and|to play|about|in which|where))",
    "«game rpg larp» (is )?(for|played with) (?<count>{range})(?! (minutes|hours|rounds|days|years))"
   ]
  },
  {
   "players": "1+",
   "phrases": [
    "«solo alone solitaire yourself»,? or (with (a |some )?(friends?|others|group)|in a group|as a group|together)",
    "(friends|others|group),? or «solo alone»",
    "or (play|played) «solo alone»"
   ]
  },
  {
   "players": "1+",
   "doubt": 1,
   "phrases": [
    "(if|when) (you're |you are |you )?(play|playing|played) «solo alone»",
    "if you('re| are)? (play|playing) (with|as a|in a) «others group»",
    "for (a )?«solo solitaire» (game|play)",
    "for single[ -]«player»:",
    "\\n«solo solitaire» (play|mode|variant|rules|version)"
   ]
  },
  {
   "phrases": [
    "(not|never|can't|cannot) (be )?play(ed)? ([a-z]+ ){0,2}«solo alone yourself»"
   ]
  },
  {
   "players": "1",
   "phrases": [
    "«solo solitaire» ([a-z-]+,? ){0,2}{game}",
    "(play|played|play this|play this game|play it) «solo alone»",
    "(play|played)( this| this game| it)? by «yourself»",
    "single[ -]«player» ([a-z-]+ ){0,2}{game}",
    "({game}|\\n) ?for (one|1|a single) «player person»",
    "(\\n|(needs?|requires):? )(one|1|single)[ -]«player»\\.?\\n",
    "«singleplayer»"
   ]
  },
  {
   "players": "$count",
   "doubt": 1,
   "phrases": [
    "{start}{count} «people persons»{stop}",
    "\\n{count} «people friends» (are|arrive|meet|sit|gather)",
    "{start}«you» (are|play) {count} {role}",
    "(the|you,) (?<count>[2-9]|four|five|six) «players»",
    "«game rpg larp» [^.\\n]{0,45}for {count} {role}\\n"
   ]
  },
  {
   "players": "3",
   "doubt": 1,
   "unless": "{crowd}|fourth",
   "phrases": [
    "third «player»",
    "«player» (three|3|c)"
   ]
  },
  {
   "players": "2",
   "doubt": 1,
   "unless": "\\b(third|(other|remaining) players|the (rest|others)|everyone else|player (three|3|c))\\b",
   "phrases": [
    "(\\n|\\. )(two|2) ([a-z]+ )?«players»(?! (tie|who|would))",
    "one (of )?«player person you» ((?!than the other| to the other)[^\\n]){1,45}the other(?! (players|people|characters)|.s)",
    "(who|which of you) (is|plays|will play|will be) [^.\\n]{1,20} and «who which»",
    "1 ?«v vs»\\.? ?1 {game}",
    "({start}|you )(get|grab|find|need|sit( down)? with) a «friend partner»(?! or)",
    "one «player person» (is|plays) [^\\n.]{1,25}(and|,) one (is |plays )?the [a-z]+\\.",
    "(you are|you.re|you play) (the )?«two»"
   ]
  },
  {
   "players": "2",
   "doubt": 1,
   "unless": "{crowd}|third player|player (three|3|c)\\b",
   "phrases": [
    "both «players»",
    "(the other|second) «player»",
    "«player» (two|2|b)",
    "your «opponent»",
    "(the two|both) of «you»",
    "«you» (two|both)"
   ]
  },
  {
   "players": "2+",
   "doubt": 2,
   "phrases": [
    "«players gm gms dm mc gamemaster gamesmaster facilitator referee moderator narrator»",
    "«everyone everybody clockwise teammate teammates participants pcs»",
    "(each|every|another|other|one|next|first|any|that|second|oldest|youngest|last|per|a) «player participant»",
    "«player» (one|two|[12ab])",
    "(each|per|next|last|another) «person»",
    "(games?|dungeon) «master»",
    "(take|takes|taking|in) «turns»",
    "(\\n|[.,] )in «turn»",
    "(each|both|one|all|two) of «you»",
    "«you» (all|each|both)",
    "{start}«you» (are|play) (all|each|{role})",
    "«yourselves collectively collaboratively collaborate»",
    "(the|your|a) «group»",
    "(your|a) «team crew»",
    "each «other»",
    "the «others characters»",
    "(your|fellow) «companions»",
    "each «character»",
    "(with|some|gather|your) «friends»",
    "your «opponent opponents partner»",
    "(to|on) (your|their) «left right»",
    "(decide|discuss|choose|tell|stand|sit) «together»",
    "around the «table»"
   ]
  },
  {
   "players": "1",
   "doubt": 3,
   "phrases": [
    "(you are|you're|you:|sitting) (all )?«alone»"
   ]
  },
  {
   "phrases": [
    "(instead of|instead of rolling|without|alternative to|no) «dice»",
    "(rock|rock and|rock &|rock .?n.?|on a|bread|barrel|credits) «roll»",
    "«roll» (the )?credits",
    "coins?(/| \\(?or )(roll )?(a )?«die dice»"
   ]
  },
  {
   "thing": "polyhedral dice",
   "doubt": 4,
   "phrases": [
    "«d»(4|8|10|12|20|100|%)(?!\\d)",
    "\\d«df dfudge»",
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
    "([3-9]|\\d\\d|three|four|five|six|ten|of) (six.sided )?«dice»",
    "«dice» pools?",
    "(pool|bunch|handful|lots) of «d»6s?"
   ]
  },
  {
   "thing": "dice",
   "phrases": [
    "«d»\\d{1,3}(?!\\d)s?",
    "(six|6)[ -]«sided»"
   ]
  },
  {
   "thing": "dice",
   "unless": "{no_dice}",
   "phrases": [
    "«dice dices»",
    "(a|one|1|the|each|that|your|their|per|extra|another|highest|lowest) «die»(?![ -]hard)"
   ]
  },
  {
   "thing": "dice",
   "unless": "{no_dice}|\\b(deck|coins?)\\b",
   "phrases": [
    "«roll rolls reroll»(?! (up|out|around|down|of|call|your eyes|with it|in|by))"
   ]
  },
  {
   "thing": "index cards",
   "phrases": [
    "(index|note|blank|3x5|cue|flash)[ -]«card cards»",
    "«notecard notecards indexcards»"
   ]
  },
  {
   "phrases": [
    "(credit|business|report|id|greeting|birthday|holiday|x|key|calling|recipe|gift)[ -]«card cards»",
    "rock.{1,2}«paper»",
    "(toilet|wrapping) «paper»",
    "«paper» (cup|plate|bag)s?"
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
   "thing": "a special deck of cards",
   "phrases": [
    "«uno hanafuda dixit pursuit» (cards?|deck)"
   ]
  },
  {
   "thing": "two or more decks of cards",
   "phrases": [
    "{several} (standard|full|identical|poker|playing card) «decks»",
    "{several} «decks packs» of ([a-z]+ )?cards",
    "each (player )?(takes?|gets?|needs?) (a|one|their own) (standard |full )?«deck»",
    "(a|one|1) ([a-z]+ )?«deck» (of (playing )?cards )?(each|per player)"
   ]
  },
  {
   "thing": "a deck of playing cards",
   "phrases": [
    "(playing|face|court|poker|52|red|black)[ -]«card cards»",
    "(standard|poker|regular|french|card|52)[ -]«deck»",
    "«deck pack» (of (\\w+ )?)?cards",
    "«spades jokers»",
    "\\n«diamonds» ?[:,=-]",
    "of «blackjack»"
   ]
  },
  {
   "thing": "home-made cards",
   "unless": "\\b(suits?|hearts?|spades?|diamonds?|clubs|aces?|jokers?|kings|queens|red|black|tarot|playing cards?|(standard|normal) deck|deck of cards)\\b",
   "phrases": [
    "(?!{plain_word} )[a-z]{4,} «card cards»"
   ]
  },
  {
   "phrases": [
    "this «card»"
   ]
  },
  {
   "thing": "a deck of cards",
   "unless": "\\b(writes?|writing|written|inscribe)\\b",
   "phrases": [
    "(draw|deal|dealt|shuffle|take|play|top|high|house of)[^.\\n]{0,20} «card cards»"
   ]
  },
  {
   "thing": "a deck of cards",
   "phrases": [
    "(shuffle|shuffled|from|of) (a |the |your )?«deck»"
   ]
  },
  {
   "thing": "blank cards",
   "phrases": [
    "«card cards»"
   ]
  },
  {
   "phrases": [
    "(never|not|don't|cannot|ability to) «write»"
   ]
  },
  {
   "thing": "pen and paper",
   "phrases": [
    "«paper pencil pencils pen pens notebook notepad write writes jot sharpie crayons»",
    "(character|a|blank|your) «sheet sheets»",
    "«writing» (utensils?|implements?|materials|tools?|surface|(it |them )?down)",
    "«cross» (it |them |one )?(off|out)",
    "«note mark» (it |them )?down",
    "«record records» (your|their|these|them|it|each|the (name|number|result)s?)(?! (voice|video))",
    "keep a ([a-z]+ )?«record tally journal diary»",
    "(in|by) «writing»",
    "«drawings doodle doodles zine zines envelope envelopes»",
    "(take|takes|taking) «notes»",
    "«written» (down|on|out)",
    "«sticky» notes?",
    "«post»(-its?| its| it notes?)",
    "«draw draws sketch» (a|an|the|two|your) (map|picture|line|circles?|spiral|grid|room|house|island|dungeon)",
    "«draw draws drawing mark» [^.\\n]{0,30}on (a|the|your) map",
    "(make|keep) a «list note»",
    "«journal diary» entr(y|ies)"
   ]
  },
  {
   "thing": "coins",
   "phrases": [
    "(flip|toss|throw)[^.\\n]{0,25} «coin coins penny pennies quarters»",
    "«coin»[ -](flip|toss)(e?s)?"
   ]
  },
  {
   "phrases": [
    "(gold|silver|copper) «coin coins»"
   ]
  },
  {
   "thing": "coins",
   "unless": "\\b(wands|treasures?|experience|xp)\\b",
   "phrases": [
    "«coin coins pennies penny»"
   ]
  },
  {
   "thing": "counters",
   "phrases": [
    "«tokens beads meeple meeples pebbles marbles»",
    "(a|one|1|each|per) ([a-z]+ )?«token»(?! of)",
    "({number}|poker|of|some|their|your) «chip chips»(?! (of|on))",
    "({number}( [a-z]+)?|of|some|few|as|or|and|their|your|the) «counters»",
    "(black|white|several|small|{several}) «stones»"
   ]
  },
  {
   "thing": "a board",
   "phrases": [
    "«chessboard checkerboard»",
    "(chess|checkers?|go|hex|(on|off) the) «board»(?! of)"
   ]
  },
  {
   "thing": "a timer",
   "phrases": [
    "«timer timers stopwatch hourglass»"
   ]
  },
  {
   "thing": "a Jenga tower",
   "phrases": [
    "«jenga»",
    "(block|tumbling) «tower»"
   ]
  },
  {
   "thing": "candles",
   "phrases": [
    "«candles tealight tealights»",
    "(a|lit|one|the|your|tea)[ -]«candle»"
   ]
  },
  {
   "thing": "matches",
   "phrases": [
    "(light|lights|burn|strike|box of|book of) (a )?«match matches»",
    "«matchsticks»"
   ]
  },
  {
   "thing": "dominoes",
   "phrases": [
    "«dominoes dominos»",
    "«domino» set"
   ]
  },
  {
   "thing": "chess pieces",
   "phrases": [
    "«chess» (set|pieces)"
   ]
  },
  {
   "thing": "Scrabble tiles",
   "phrases": [
    "«scrabble»",
    "letter «tiles»"
   ]
  },
  {
   "thing": "music",
   "phrases": [
    "«playlist»",
    "(play|put on|find) (a|some|the|your) (first )?«music song»"
   ]
  },
  {
   "phrases": [
    "(see|(points?|refers?) (you )?to|according to) «wikipedia»"
   ]
  },
  {
   "thing": "the internet",
   "phrases": [
    "«wikipedia youtube twitter instagram»",
    "(by|with|on|use|in) «google»",
    "«google» (image|search|maps)",
    "on social «media»"
   ]
  },
  {
   "thing": "a phone",
   "phrases": [
    "(on|use|using|out|needs?|with) (a|your|their) (cell |mobile )?«phone phones smartphone smartphones»",
    "(take|takes|record|records) (a |an )?«photo photos photograph selfie video videos»",
    "(over|via|by) «text chat sms»"
   ]
  },
  {
   "thing": "drinks",
   "phrases": [
    "«sip sips» (of|from|your|their)",
    "(takes?|finish|finishes|pour|refill|brew) (a|your|their) «sip drink drinks glass tea»",
    "(glass|glasses|cup|cups|pitcher|bottles?|bowl) of «water wine beer beverage alcohol spirits»",
    "«drinking» game",
    "shot «glass glasses»"
   ]
  },
  {
   "thing": "food",
   "phrases": [
    "«skittles candies marshmallows jellybeans»",
    "(pot|bag|bowl|box|pack) of «spaghetti pasta candy sweets cookies popcorn»",
    "(eat|eats) (a|an|one|the|your|their) ([a-z]+ )?«candy cookie snack piece slice»"
   ]
  },
  {
   "thing": "Lego",
   "phrases": [
    "«lego legos»"
   ]
  },
  {
   "thing": "a bottle",
   "phrases": [
    "(spin|spins|spinning|place) (a |the )?«bottle»"
   ]
  },
  {
   "thing": "a particular place",
   "phrases": [
    "(play|played|playing) (in|at|on|inside|while in) (an?|the) ([a-z]+ ){0,4}«convention station car beach mall park restaurant bar kitchen woods forest graveyard museum library pool»",
    "(play|played|go) «outdoors»",
    "(go|gather|meet) (out )?(to|in|into) (an?|the) (nearest|nearby|local|public) «park place space»",
    "(go for|take) a «walk stroll shower»"
   ]
  },
  {
   "thing": "a $word",
   "phrases": [
    "({fetch})[: \\n]+(a|an|any|one|your) ([a-z]+ )?«book dictionary newspaper magazine mirror phone smartphone camera ball flashlight»",
    "\\n(a|one|1) «book dictionary newspaper magazine mirror phone smartphone camera ball flashlight»\\.?\\n",
    "(in|into|from) (a|an) ([a-z]+ )?«bag bowl hat»",
    "«blindfold metronome spinner»"
   ]
  }
 ]
};
