name: dumb ass|dumbass|donkey derby

commands:
  rules:
    sentences:
      - (what's|what is) a (rest|rest your ass|dumb ass) space
      - what are the categories
  everyone-answers:
    called: everyone answers
    example: everybody answers
    sentences:
      - (everyone|everybody) answers
  reader-sits-out:
    called: reader sits out
    example: the Reader sits out
    sentences:
      - "[the] Reader sits out"
  quiz:
    called: each card once
    example: ask each card once
    sentences:
      - "[ask|read|go through] (each|every) (card|question) [just|only] once"
      - (I want to|can we|I'd like to) ask (each|every) (card|question) once
      - (ask|go through) (all the (cards|questions)|the whole deck) [once]
      - (quiz|teacher|class|classroom) mode
  no-quiz:
    called: use the board
    example: use the board
    sentences:
      - (use|back to) the board|quiz mode off|no quiz mode
