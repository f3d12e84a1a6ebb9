"""Chinese checkers: the facts that causes bind to, the oracle, and the sketches of its cases.

Most moves are sketched for corner 1. Each is then rotated to other corners and judged afresh.
"""
