"""Phones as answer pads, and the table display: two pages served on the local network.

A page joins over one WebSocket, with the code or with its seat's token of 192 random bits. It sends what
`messages` allows, within `limits`. It is sent its whole scene whenever that changes, and never another seat's.
`door` refuses other origins and unknown Host headers, and forbids the pages to load anything from elsewhere.

A game needs no page of its own: there is a widget for an answer, a ranking and a race, and buttons
for every other ask. The pages' words are
in each locale's pages.toml. They must run in Chromium 79, which tests/phones/test_old_browsers.py checks.
"""
