"""The slow searches behind `--search`. They choose questions and answer none."""
