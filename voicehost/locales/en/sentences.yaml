# What may be said at any prompt. The first command that fits wins. A game's own sentences.yaml may add
# commands, which go before these, and sentences to these; its `name` is what {game} takes for it.
#
# Sentences are hassil templates: (one|other), [optional], {slot}. Case, accents and apostrophes don't matter.
#   {player}  someone at the table        {new}     a new name          {back}  either
#   {thing}   something on the card       {letter}  an option's letter  {any}   up to three words, ignored
#   {number}  a number                    {game}    a game's name       or one of the lists below
#   {count}   a number, and no other word {team}    a team's name       {members}  a list of names, old or new
#   {players}, {rivals}  two or more who are at the table        {side}  one, or a team, named exactly
#   {written} any words, as they were typed     {several}  the same, if they are a list
#   {renaming}  a player, in one word, and then a new name: two slots that take any words can't stand together
#
# called       how the host says it, in "Did you say ...?"
# example      one thing that it takes, with Ann and Bob playing
# meant        how it says it in "Did you mean ...?", if the example won't do
# buttons      the lines that a phone offers for it, in place of the example
# needs-value  it means nothing without its number, name or thing
# gives-way    with a value, it may as well be an answer or a reason, and is one unless the host or a player is named
# short        more sentences, which the ears listen out for at every prompt; a near miss of one gets a question
# thing        needed with {thing} or {letter}. `vague` words stand for no thing; `or-player` takes a name too
# answers-who  where the host has asked for a player, it only names one

lists:  # each value, and what is said for it
  skill: {easy: easy, medium: medium, hard: hard}
  whose: {mine: my}
  trio: {"snog, marry, avoid": snog marry avoid, "kiss, marry, kill": kiss marry kill, "kiss, marry, avoid": kiss marry avoid}
  span: {"15": "[a] quarter of an hour", "30": half an hour|a half hour, "60": an hour|one hour, "90": an hour and a half}
  board: {short: short|shorter|quick|quicker|quickie|small|smaller, standard: standard|normal|long|longer|full}
  level:
    kids: kids|kid's|kiddie|children|children's|junior|cartoon
    easy: easy|easier|simple|simpler|too hard|too difficult|too tough|so hard|less hard|no hard|nothing hard
    medium: medium
    hard: hard|harder|difficult|tough|tougher|too easy|less easy
  topic:  # other words for those of the built-in cards
    film: film|films|movie|movies|cinema
    television: television|TV|telly
    music: music|pop
    sport: sport|sports
    books: books|book|literature
    history: history
    myths: myths|myth|mythology
    art: art
    games: games|gaming
    food: food|cooking
    science: science
    geography: geography
    animals: animals|animal
    everyday: everyday|everyday life|everyday things

commands:
  repeat:
    called: repeat
    example: say that again
    short: repeat
    sentences:
      - repeat [that|it] [again]
      - (say|read) (that|it) again
      - "[say|come] again"
      - pardon [me]
      - what [was that|did you say]
      - one more time|huh
      - "[read|repeat|what was|what's|what is] [the] question [again]"
  help:
    called: help
    example: what do I do now
    short: help
    sentences:
      - help me|I need help|what now|I don't understand
      - what (do|should) (I|we) do [now]
      - I'm (stuck|lost|confused)
      - how do (I|we) answer
      - what are (my|our) (options|choices)
  can-say:
    called: can say
    example: what can I say
    sentences:
      - what [else] can (I|we) say
      - "[list|more] commands"
  rules:
    called: rules
    example: what are the rules
    sentences:
      - "[what are|tell (me|us)|explain|read] the rules"
      - rules|what's the difference
      - how do (I|we|you) play [{game}]
      - (what's|what is|explain|tell (me|us) about) {game}
      - "[what are] [the] rules (of|for) {game}"
  games:
    called: games
    example: what games are there
    sentences:
      - (what|which) [other] games [are there|(do you|have you|can (I|we)) (have|know|got|play)]
      - what are the games|what can (I|we) play
      - "[list] [the] games"
  saved-games:
    called: saved games
    example: any saved games
    sentences:
      - "[list|any|what] [the|my|our] [other] (saved|unfinished) game[s] [are there]"
      - (go back to|load|resume|continue) (a|an|the|my|our) (saved|old|last|earlier) game
  scores:
    called: scores
    example: what's the score
    short: scores
    sentences:
      - "[what are|what's|read|tell (me|us)] [the] (score[s]|standing[s]|positions) [again]"
      - who's (playing|last|losing)
      - where is everyone|who have you got
  all-scores:
    called: all the scores
    example: all the scores
    sentences:
      - "[what are|read|tell (me|us)|give (me|us)] (all [of] the|all|the full|full|everyone's|everybody's) (score[s]|standings|positions)"
      - "[what about] the rest of the scores"
      - what about (the rest|the others|everyone else)
  teams:
    called: the teams
    example: what are the teams
    sentences:
      - "[what are|read|list] the teams"
      - (who's|who is) (on|in) ((which|each|my) team|{side})
      - (can we play in|in|we're in|we want [to play in]|make) teams|teams
  time-left:
    called: how long is left
    example: how long is left
    sentences:
      - how (long|much time) ([is] left|to go|have we got [left]|do we have [left])
      - how many (cards|questions|minutes) ([are] left|to go)
      - how much longer|time left|cards left
  results:
    called: the results sheet
    example: save the results
    sentences:
      - (save|export|write|print) [out] (the|our) results
      - "[save|make|write|give (me|us)] [a|the] (results sheet|sheet of results|score sheet|mark sheet)"
  tally:
    called: tally
    example: who's won the most tonight
    sentences:
      - "[what's] [the] [evening's|running] tally"
      - who's won [the most] [tonight]
  records:
    called: records
    example: what are our records
    buttons: [what are our records, what's my record]
    sentences:
      - "[what are|tell (me|us)|read|read out] (our|the) [all time] (records|bests|personal bests|best scores|high scores)"
      - "[what's|what is|tell me] {whose} (record|best|personal best|best score|high score)"
      - "[what's|what is|tell (me|us)] the (record|best score|personal best) (for|of) {player}"
      - (what's|what is) {player}'s (record|best|personal best|best score|high score)
      - how many (games|times) (has {player}|have I|have we) won
      - how many wins (does {player}|do I|do we) have
      - who's won the most (ever|of all time|overall)
      - "[the] (hall of fame|all time scores|all time wins)"
  records-erase:
    called: records erase
    example: erase our records
    sentences:
      - (erase|forget|delete|clear|wipe|reset) [all] (our|the) (records|wins|bests|wins and bests|high scores)
      - (erase|forget|delete|clear|wipe|reset) the (record|records|wins) (for|of) {back}
      - (erase|forget|delete|clear|wipe|reset) ({whose}|{back}'s) (record|records|wins)
      - (erase|delete|clear|wipe|reset) the hall of fame
  leader:
    called: leader
    example: who's winning
    sentences:
      - (who's|who is) (winning|ahead|leading|in (the lead|front))
      - who won
  turn:
    called: turn
    example: whose turn is it
    sentences:
      - (whose|who's) (turn|go) [is it]
      - (who's|who is) (next|the Reader|reading|rolling)
      - is it my (go|turn)
      - who hasn't (answered|chosen)|who's left
  ahead:
    called: ahead
    example: what's ahead of Bob
    buttons: [what's ahead]
    meant: what's ahead
    sentences:
      - (what's|what is) (ahead|coming up|in front) [of (me|{player})]
      - how many (turns|rounds) [are] left
  where:
    called: where
    example: where is Bob
    meant: one player's score
    sentences:
      - where am I|how am I doing
      - (where's|where is) {player}
      - (what's|what is) my score
      - how far to (go|the end)
      - (what|which) space am I on
      - how many spaces (left|to go)
  clue:
    called: clue
    example: read the clue
    sentences:
      - "[read|repeat|what was|what's|what is] [the] clue [again]"
      - what (category|kind of card) is (it|this)
  card:
    called: card
    example: read the options
    sentences:
      - "[read|repeat|what are|what were] [the] (card|options|names|choices|headings) [again]"
      - (say|read|repeat) the (options|names|choices|headings|answers) [again]
  mine:
    called: mine
    example: what did I say
    buttons: []
    sentences:
      - what did I (say|pick|choose)
      - what did {player} (say|pick|choose)
      - what was my (answer|choice)
  recap:
    called: recap
    example: what just happened
    buttons: [what just happened]
    sentences:
      - recap|what [just] happened
      - where (were|are) we
      - what was the (answer|reason)
      - what did I roll|what did {player} roll
      - who (was|got it) right
  pads:
    called: pads
    example: use our phones
    sentences:
      - (use|with) [our|the] (phones|pads)
      - (what's|what is) the (address|join code|code)
  option:
    called: option
    example: what was C
    meant: read one option
    needs-value: true
    thing: {}
    sentences:
      - (what was|what is|what's|read|repeat|did you say|was that) {thing} [option|name] [again]
      - was {thing} an option
      - was {letter} {any}
  spell:
    called: spell
    example: how do you spell that
    thing: {vague: [that, this, she, he], or-player: true}
    sentences:
      - spell [that|it]
      - how (do you spell|is) (that|it) [spelt|spelled]
      - "[how do you] spell {thing}"
  hint:
    called: hint
    example: who is Renoir
    buttons: [give us a hint]
    meant: a hint
    short: hint
    thing: {vague: [that, this, she, he]}
    sentences:
      - "[give (me|us)] [a] hint[s] [(for|on|about) {thing}]"
      - who are (they|(these|those) people)
      - (who's|who is|who was|tell (me|us) about) {thing}
      - who are {any} and {any}
      - "[I|we] (don't|do not) know (him|her|the names|[any of] (them|these|those) [people|names])"
      - "[I|we] (don't know|[have] no idea) who ((they|these|those) [people] are|{thing} is)"
      - "[I|I've|I have|we've] never heard of (him|her|[any of] them|{thing})"
  why:
    called: why
    example: why
    meant: why was that the answer
    sentences:
      - why [is that|was that]|how come
  allow:
    called: allow it
    example: that should count
    sentences:
      - that (should count|counts)
      - allow {player}'s reason
  throw-out:
    called: throw it out
    example: throw that question out
    sentences:
      - throw (it|(that|this|the) (card|question|one)) out
      - throw out (that|this|the) (card|question|one)
  give:
    called: a point
    example: give Bob a point
    sentences:
      - give me (a point|{number} points)
      - give {player} a point
      - move {player} (on|forward|up) {number} [space[s]]
  dock:
    called: move back
    example: move Bob back two
    sentences:
      - take a point (from|off) {player}
      - move {player} back {number} [space[s]]
  settings:
    called: settings
    example: what are the settings
    sentences:
      - "[what are] [the|your] settings"
  decks:
    called: decks
    example: what decks do you have
    sentences:
      - "[list] [the] decks"
      - (what|which) decks (do you have|are there)
  set-speed:
    called: set the speed
    example: set the speed to 350
    buttons: []
    meant: set the speed
    needs-value: true
    sentences:
      - set [the|your] speed to {number}
      - speed {number}
  set-volume:
    called: set the volume
    example: set the volume to 60
    buttons: []
    meant: set the volume
    needs-value: true
    sentences:
      - set [the|your] volume to {number}
      - volume {number}
  same-players:
    called: same players
    example: same players as last time
    sentences:
      - "[the] same (players|people) [as (last time|before)]"
  computers-harder:
    called: harder computers
    example: make the computers harder
    sentences:
      - make the computer[s] harder|harder computer[s]
  computers-easier:
    called: easier computers
    example: make the computers easier
    sentences:
      - make the computer[s] easier|easier computer[s]
  switch-game:
    called: the other game
    example: play the other game instead
    sentences:
      - (the other game|{game}) instead
      - switch to (the other game|{game})
  undo:
    called: undo
    example: take that back
    short: undo
    sentences:
      - (undo|scratch) that
      - take (that|it) back
      - "[no] that's (not what I said|wrong)"
      - you misheard [me]
      - go back|change my answer
  pause:
    called: pause
    example: take a break
    short: pause|stop
    sentences:
      - pause the game|take a break|time out|be quiet
  wait:
    called: wait
    example: hang on a second
    short: wait
    sentences:
      - (wait|hold on|hang on|hold it) [wait] [a (second|sec|minute|moment)]
      - (one|just a) (sec|moment)
      - (just a|give (me|us) a) (second|minute|moment)
      - "[just|hold on|hang on] (one|two) (sec|second)[s]"
      - not yet|[I'm|we're] not ready [yet]
  carry-on:
    called: carry on
    example: keep going
    sentences:
      - carry on|go on|continue|resume|wake up|next [card]|keep going|unpause|we're back|OK go
  quit:
    called: quit
    example: end the game
    buttons: [save and quit]
    short: quit
    sentences:
      - (quit|end|stop) the game
      - exit|goodbye|good bye|stop (playing|here)|save [and quit]
  finish:
    called: finish now
    example: finish now
    sentences:
      - finish [it|the game] [now|here|there|early]
      - end [it|the game] (now|early)|wrap (it|this) up [now]
      - (can we|shall we|we need to|we have to|we should|I want to) (finish [it|the game] [now|here|early]|wrap (it|this) up [now])
      - (whoever is|whoever's) (ahead|leading|winning) [now] wins
      - (declare|name|announce) (a|the) winner [now]
  last-round:
    called: last round
    example: last round
    sentences:
      - "[this is|make (this|it)] [the|our] (last|final) round"
      - one (more|last) round|finish (this|the) round
      - "[only|do] {count} more rounds"
      - "[can we|shall we] (finish|stop|end) after this round"
      - (can we|shall we) make (this|it) the (last|final) round
      - "[make it the] (last|final) round (everyone|everybody)"
  last-card:
    called: last card
    example: make this the last card
    sentences:
      - "[make (this|it) the|one] (last|final) (card|question)"
      - (finish|stop|end) after this (card|question|one)
  more-cards:
    called: more cards
    example: three more cards
    needs-value: true
    gives-way: true
    sentences:
      - "[only|do] {count} more (card[s]|question[s]|turn[s])"
      - another {count} (cards|questions)
  cards:
    called: a number of cards
    example: ten cards
    needs-value: true
    gives-way: true
    sentences:
      - "[only|do|make it|a game of|(stop|finish|end) after] {count} (card[s]|question[s]) [only|in all]"
      - a {count} (card|question) (game|quiz)
      - (can we|shall we|we need to|we have to|we should|I want to) [just] (play|do|(stop|finish) after) {count} (cards|questions)
  minutes:
    called: a number of minutes
    example: twenty minutes
    needs-value: true
    gives-way: true
    sentences:
      - "[only|for|another|make it|(stop|finish|end) (in|after)] {count} [more] (minutes|mins) [left]"
      - (we have|we've got|we only have|we've only got|we have got) {count} (minute[s]|mins) [left]
      - "[make it] a {count} minute (game|quiz)"
      - "[make it] {span} (game|quiz)"
      - (can we|shall we|we need to|we have to|we should|I want to) (play [for]|(stop|finish|be done) in) ({count} minutes|{span})
      - "[for|we have|we've got|we only have|we've only got] {span}"
  no-limit:
    called: play to the end
    example: play to the end
    sentences:
      - "[play] to the end"
      - no [card] limit|(cancel|remove|forget) the [card|time] limit|stop the clock
  short-poll:
    called: a show of hands
    example: ask us all together
    sentences:
      - ask (us|everyone) [all] (together|at once)
      - "[use] [a|the] (short poll|show of hands)"
  full-poll:
    called: one by one
    example: ask us one by one
    sentences:
      - ask (us|everyone|each of us) (one by one|one at a time|in turn)
      - "[use] [a|the] (full|long) poll"
  my-voice:
    called: learn my voice
    example: this is Ann's voice
    sentences:
      - this is {player}'s voice
      - (I'm|I am|this is) {player} learn my voice
      - learn my voice (I'm|I am|this is) {player}
  team:
    called: a team
    example: team Red is Ann and Bob
    buttons: []
    needs-value: true
    gives-way: true
    sentences:
      - "[the] team {team} (is|are|has) {members}"
      - "[the] {team} team (is|are|has) {members}"
      - "{members} (is|are|will be|joins|join|is joining|are joining) [on|in] (team {team}|the {team} team)"
      - (put|add|move) {members} (on|in|to|into) (team {team}|the {team} team)
      - "{members} (joins|join|is joining|are joining|(is|are) (switching|moving) to) {side}"
      - (put|add|move) {members} (on|in|to|into|with) {side}
      - "[it's] {players} (against|versus|vs) {rivals}"
      - "{members} are a team [called {team}]"
      - "{members} (are playing|play|will play) (together|as a team)"
  new-game:
    called: new game
    example: start again
    sentences:
      - "[a|start a] new game"
      - start (over|again)|switch game[s]|[a] different game|new players
  faster:
    called: faster
    example: speed up
    sentences:
      - "[speak|talk|go] (faster|quicker)"
      - speed up [a bit]|too slow
  slower:
    called: slower
    example: slow down
    sentences:
      - "[speak|talk|go] (slower|more slowly)"
      - slow down [a bit]|too fast
  louder:
    called: louder
    example: speak up
    sentences:
      - "[speak|talk] louder"
      - (speak|volume|turn it) up|too quiet|I can't hear you
  quieter:
    called: quieter
    example: turn it down
    sentences:
      - "[speak|talk] (quieter|softer)"
      - (volume|turn it) down|too loud
  less:
    called: less
    example: say less
    sentences:
      - (say|talk) less|be brief
  more:
    called: more
    example: say more
    sentences:
      - (say|talk) more
  voice:
    called: voice
    example: change your voice
    sentences:
      - (change|switch) [the|your] voice[s]
      - (another|different) voice
  tour:
    called: tour
    example: teach us the sounds
    sentences:
      - "[sound] tour"
      - (teach|show|play) (me|us) the sounds
      - what (are|do) the sounds [mean]
  sound-check:
    called: sound check
    example: check the microphone
    sentences:
      - sound check|check the microphone
  race-longer:
    called: race longer
    example: give us longer
    sentences:
      - longer race[s]|give us longer [for the race]
      - more time [for [the] reason[s]]
  race-shorter:
    called: race shorter
    example: shorter races
    sentences:
      - shorter race[s]
      - less time [for [the] reason[s]]
  race-untimed:
    called: race untimed
    example: turn off the timer
    sentences:
      - no time limit|(turn off|no) [the] [race] timer
  wake-word:
    called: only listen for my name
    example: only listen for your name
    sentences:
      - "[only] (listen for|answer to|respond to) your name [only]"
      - (use a wake word|wake word on)
  no-wake-word:
    called: listen to everything
    example: listen to everything
    sentences:
      - listen (to everything|all the time|normally)
      - (no wake word|wake word off)
  prints-off:
    called: prints off
    example: don't learn our voices
    sentences:
      - (stop learning|don't learn) [our] voices|voice prints off
  prints-on:
    called: prints on
    example: learn our voices
    sentences:
      - learn [our] voices|voice prints on
  prints-erase:
    called: prints erase
    example: forget our voices
    sentences:
      - (forget|erase) [our|my|the] (voice[s]|voice prints)
  no-bonus:
    called: no bonus
    example: take the bonus away
    sentences:
      - no bonus [for {player}]
      - take [away] the bonus [away|back]
      - nobody gets the bonus
      - "{player} shouldn't (get|have) the bonus"
  bonus:
    called: bonus
    example: Ann said it first
    answers-who: true
    sentences:
      - give me the bonus|give {player} the bonus
      - "[give the] bonus (to|for) {player}"
      - "{player} (gets|deserves) the bonus"
      - (give it to|that was) {player}
      - I (said it|was|got it) first
      - "{player} (said it|was|got it) first"
  skip-card:
    called: skip card
    example: skip this card
    sentences:
      - skip [this|the|that] (card|question)
      - skip this one|(new|another|different) card
  skip:
    called: skip
    example: Bob is out of the room
    meant: skip
    sentences:
      - "[I|I'll] skip [it|this|that]"
      - skip {player}
      - ({player} is|{player}'s) (out of the room|not here|in the (loo|toilet|bathroom|kitchen))
      - "{player} isn't here"
  computer:
    called: computer
    example: add a hard computer
    buttons: [add an easy computer, add a hard computer]
    sentences:
      - add [a|an|another] [{skill}] (computer|robot) [player|opponent]
  family:
    called: family
    example: family mode
    sentences:
      - family (mode|game)
  family-off:
    called: family mode off
    example: turn off family mode
    sentences:
      - "[turn|switch] family mode off"
      - (turn off|switch off|no|no more|end|stop|leave|cancel) family mode
      - adult mode
  any-cards:
    called: all the cards
    example: any level
    sentences:
      - (any|every|all) (level[s]|topic[s]|subject[s]|difficulty)
      - "[use|back to] (all the|the usual|the normal|normal|ordinary) (cards|questions)"
  level:
    called: that level
    example: easy questions
    buttons: [kids' cards, easy cards, hard cards]
    meant: another level
    needs-value: true
    sentences:
      - "[only|use|give us|we want] [the|some] {level} (cards|questions|level|mode|characters) [only]"
      - "[set|change] [the] (level|difficulty) [to|is] {level}"
      - (cards|questions) for [the] {level}
  characters:
    called: cartoon characters
    example: storybook characters
    sentences:
      - "[only|use|give us|we want] [the] ([storybook|story book] characters|cartoons)"
  topics:
    called: topics
    example: what topics are there
    sentences:
      - (what|which) (topics|subjects|levels) (are there|do you have|have you got)
      - "[list|what are] [the] (topics|subjects|levels)"
  topic:
    called: that topic
    example: questions about music
    meant: another topic
    needs-value: true
    sentences:
      - "[only|give us|we want|ask us] (questions|cards) (about|on) {topic}"
      - "[only|give us|we want] {topic} (questions|cards) [only]"
      - ((set|change) the (topic|subject) to|[the] topic is) {topic}
      - "[only|give us|we want|ask us] (questions|cards) (about|on) {written}"
      - ((set|change) the (topic|subject) to|[the] topic is) {written}
  usual-headings:
    called: the usual headings
    example: the usual headings
    sentences:
      - "[use|back to|go back to] [the] (usual|normal|ordinary|standard|original) headings"
      - (forget|drop|clear|reset) (our|the) headings
      - (use|back to) the (die|dice)
  headings:
    called: new headings
    example: change the headings to snog, marry, avoid
    meant: new headings
    needs-value: true
    sentences:
      - "[can we|shall we] (change|set|switch) [the|our] (heading[s]|categories) to {written}"
      - "[the|our] [new] headings (are|will be|should be) {several}"
      - "[can we|shall we] (use|make|with) [the|these|our own] headings {several}"
      - "[new] headings {several}"
      - "[can we|shall we|we want to] (make it|change it to|switch to|do|use|play) {trio}"
  keep-names:
    called: keep these names
    example: keep these names as a deck
    sentences:
      - (keep|save|remember) (these|those|the|our) names [as a deck|for next time]
      - (keep|save) (them|these|this|that) as a deck
      - (keep|save) (them|these|this|that|(these|those|the|our) names) as a deck (called|named) {written}
      - (keep|save) (this|the|our) deck [as {written}]
  forget-names:
    called: forget those names
    example: forget those names
    sentences:
      - (forget|drop|clear) (these|those|the) names
      - back to [the] (famous names|famous people|celebrities)
  card-names:
    called: names for the cards
    example: the names are Dave, Steve and Gary
    buttons: []
    meant: your own names on the cards
    needs-value: true
    sentences:
      - "[the|our|our own] [next|new] [three] names (are|will be) {several}"
      - "[can we|shall we] (use|with) (the|these|our own) names {several}"
      - "[can we|shall we] (change|set) the names to {several}"
      - add (the|these|a) name[s] {written}
      - put {written} (on (a|the) card[s]|in the (hat|deck))
      - names {several}
  own-names:
    called: our own names
    example: use our own names
    sentences:
      - "[can we|we want to] [use|add|with] our own (names|headings)"
      - "[can we] change the (names|headings)"
  no-guest:
    called: no guest of honour
    example: no guest of honour
    sentences:
      - no [more] guest of (honour|honor)
      - take turns again|everyone rolls
  guest:
    called: guest of honour
    example: Ann is the guest of honour
    buttons: [I'm the guest of honour]
    sentences:
      - (make {player}|{player} is|{player}'s|I'm|I am) [the|our] (guest of (honour|honor)|bride [to be]|birthday (girl|boy))
      - "[the|our] guest of (honour|honor) is {player}"
      - "{player} rolls every (turn|time|round)"
      - (it's|it is|this is) {player}'s (birthday|hen (night|do|party)|stag (night|do|party)|leaving do)
  grown-up:
    called: a grown-up
    example: Bob is not a child
    sentences:
      - ({player} is|{player}'s|I'm|I am) (not a (child|kid)|a grown up|an adult)
      - "{player} isn't a (child|kid)"
  child:
    called: a child
    example: Bob is a child
    buttons: [I'm a child]
    sentences:
      - (mark|treat|count) {player} as a (child|kid)
      - "{players} are [both|all] [the] (children|kids)"
      - (mark|treat|count) {players} as (children|kids)
      - the (children|kids) are {players}
      - ({player} is|{player}'s|I'm|I am) [only|just] a (child|kid)
      - ({player} is|{player}'s|I'm|I am) [only] (five|six|seven|eight|nine|ten|eleven|twelve) years old
      - (I'm|I am) [only] (five|six|seven|eight|nine|ten|eleven|twelve)
      - "{player} is [only] (seven|eight|nine|ten|eleven|twelve)"
  board:
    called: board
    example: a quick game
    buttons: [short game, standard game]
    meant: another board
    needs-value: true
    sentences:
      - "[a|the] {board} (game|board)"
  sit-card-out:
    called: pass
    example: Bob sits this one out
    sentences:
      - (I'll|I will|I'm) (sit|sitting) this (one|card|round) out
      - "{player} (sits|is sitting|will sit) this (one|card|round) out"
      - "{player}'s sitting this (one|card|round) out"
  sit-out:
    called: sit out
    example: Bob is sitting out
    buttons: [I'm sitting out]
    sentences:
      - (I'll|I will|I'm) (sit|sitting) out
      - "{player} (sits|is sitting|will sit) out"
      - "{player}'s sitting out"
      - sit {player} out
  return:
    called: return
    example: Bob is back
    buttons: [I'm back]
    meant: someone is back in the game
    sentences:
      - I'm back
      - "{back} (is back|returns)"
      - "{back}'s back"
      - bring {player} back
  leave:
    called: leave
    example: Bob has to go
    buttons: [I'm leaving]
    sentences:
      - I'm (leaving|out)|I quit|count me out|I (have|need) to (go|leave)
      - "{player} (is leaving|leaves|has left|left|quits|has to go)"
      - remove {player}
  rename:
    called: rename
    example: rename Bob to Robert
    needs-value: true
    sentences:
      - (rename|change) {player} (to|as) {new}
      - call me {new}
      - not {player} (it's|but) {new}
      - (call|not) {renaming}
      - it's {new} not {player}
  join:
    called: join
    example: Dee is joining
    sentences:
      - add (a|another) player
      - (add [player]|new player) {new}
      - can {new} (join|play)
      - "{new} (joins|is joining|wants to (join|play)) [us|in|the game]"
      - deal {new} in
