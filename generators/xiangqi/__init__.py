"""Xiangqi: the facts that causes bind to, the oracle, and the search for boards.

Boards are sought with Red to move. Each is then turned round for Black and judged afresh.
"""
