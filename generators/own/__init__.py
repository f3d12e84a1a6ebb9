"""A user's own graph: `qiref graph`.

The shipped graphs choose the boards, so that a wrong graph cannot hide the boards that show it.
The user's graph gives the table and every expected effect.
"""
