name: marry date dump|three names

commands:
  turns:
    called: turns
    example: five turns each
    sentences:
      - "{number} (turn[s] [each]|round[s])"
