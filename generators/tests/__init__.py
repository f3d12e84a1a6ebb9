"""Run with `python3 -m unittest discover -s generators/tests -t .` from the project's root."""
