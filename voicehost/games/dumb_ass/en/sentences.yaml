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
