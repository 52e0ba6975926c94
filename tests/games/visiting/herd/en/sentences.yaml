name: herd

commands:
  double:
    called: double the stakes
    example: double it
    sentences:
      - double (it|the stakes)
