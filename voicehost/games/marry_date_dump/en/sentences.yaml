name: marry date dump|three names

lists:
  face:
    green: (marry|mary|merry) date [and|or] dump
    red: lawyer surgeon [and|or] pool cleaner
    blue: party [with] live [with] [and|or] wrestle [with]
    purple: parent sibling [and|or] cousin

commands:
  only-headings:
    called: only those headings
    example: only marry, date, dump
    needs-value: true
    sentences:
      - "[we] (only|always) [play|use|do|want] {face}"
      - (stick to|stick with|nothing but|just) {face}
      - "{face} (only|every (time|turn|round)|all the time)"
  turns:
    called: turns
    example: five turns each
    buttons: [one turn each, two turns each, three turns each, five turns each]
    sentences:
      - "{number} (turn[s] [each]|round[s])"
