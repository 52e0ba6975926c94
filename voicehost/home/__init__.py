"""What is kept in the user's home folder: saves, settings and played cards. The folder is always passed in."""
