"""From cause-effect graphs to decision tables, cases and pictures. See docs/graphs.md.

The modules here know no game; each game is a subpackage behind `game.Game`. Nothing calls the
reference, so the two are independent statements of the rules.
"""
