"""Retake the README's pictures."""

from tests.phones.pictures import main

if __name__ == "__main__":
    main()
