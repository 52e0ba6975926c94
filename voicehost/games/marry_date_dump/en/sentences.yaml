name: marry date dump|three names

commands:
  turns:
    called: turns
    example: five turns each
    buttons: [one turn each, two turns each, three turns each, five turns each]
    sentences:
      - "{number} (turn[s] [each]|round[s])"
