"""The profiles and options that the graphs can tell apart."""

from typing import NamedTuple


class Variant(NamedTuple):
    """A profile, with the options that are not at their default."""

    profile: str
    options: tuple[tuple[str, str], ...] = ()


STANDARD = Variant("standard")
KING_CAPTURE = Variant("king-capture")
FACING_FORBIDDEN = Variant("king-capture", (("facing", "forbidden"),))
FACING_CAPTURE = Variant("king-capture", (("facing", "capture"),))
VARIANTS = (STANDARD, KING_CAPTURE, FACING_FORBIDDEN, FACING_CAPTURE)

# The facts about the rules in force, which any graph may use, and the variants where they hold.
VARIANT_FACTS = {
    "profile standard": (STANDARD,),
    "profile king-capture": (KING_CAPTURE, FACING_FORBIDDEN, FACING_CAPTURE),
    "option facing=ignored": (KING_CAPTURE,),
    "option facing=forbidden": (FACING_FORBIDDEN,),
    "option facing=capture": (FACING_CAPTURE,),
}
