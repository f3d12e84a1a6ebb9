"""Run with `python3 -m unittest discover -s generators/tests -t .` from the project's root."""

from generators.language import set_language

set_language("en")  # The tests read English messages, whatever the locale.
