"""The 121 holes: their coordinates, lines and corners."""

from functools import cache

Hole = int
Corner = str  # "1" to "6"; it names a player too
Offset = tuple[int, int]  # axial: to the right, and down to the right

CORNERS = "123456"
# Clockwise from the right.
DIRECTIONS: tuple[Offset, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))

# The star is two triangles, laid over one another.
AXIAL: tuple[Offset, ...] = tuple(
    (q, r)
    for r in range(-8, 9)
    for q in range(-8, 9)
    if min(q, r, -q - r) >= -4 or max(q, r, -q - r) <= 4
)
HOLES = range(len(AXIAL))
ROWS = [[hole for hole in HOLES if AXIAL[hole][1] == r] for r in range(-8, 9)]
_HOLE_AT = {point: hole for hole, point in enumerate(AXIAL)}


def offset(start: Hole, end: Hole) -> Offset:
    return AXIAL[end][0] - AXIAL[start][0], AXIAL[end][1] - AXIAL[start][1]


def distance(start: Hole, end: Hole) -> int:
    """In steps."""
    q, r = offset(start, end)
    return max(abs(q), abs(r), abs(q + r))


def shifted(hole: Hole, by: Offset, times: int = 1) -> Hole | None:
    return _HOLE_AT.get((AXIAL[hole][0] + by[0] * times, AXIAL[hole][1] + by[1] * times))


def ray(hole: Hole, direction: Offset) -> list[Hole]:
    """The hole, and those that follow it as far as the rim."""
    following = shifted(hole, direction)
    return [hole] if following is None else [hole, *ray(following, direction)]


@cache
def neighbours(hole: Hole) -> list[Hole]:
    return [other for other in HOLES if distance(hole, other) == 1]


@cache
def between(start: Hole, end: Hole) -> tuple[Hole, ...]:
    """The holes between two that are in line, and otherwise none."""
    for direction in DIRECTIONS:
        if end in (line := ray(start, direction)):
            return tuple(line[1 : line.index(end)])
    return ()


def middle(start: Hole, end: Hole) -> Hole | None:
    """Only a straight line of even length has one."""
    inner = between(start, end)
    return inner[len(inner) // 2] if len(inner) % 2 else None


def is_even(start: Hole, end: Hole) -> bool:
    """Whether hops could join the holes, given the marbles to cross."""
    q, r = offset(start, end)
    return q % 2 == 0 and r % 2 == 0


def rotated(hole: Hole, sixths: int) -> Hole:
    """Clockwise about the centre. A number that is off the board stays as it is."""
    if hole not in HOLES:
        return hole
    q, r = AXIAL[hole]
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return _HOLE_AT[q, r]


def rotated_corner(corner: Corner, sixths: int) -> Corner:
    return CORNERS[(CORNERS.index(corner) + sixths) % 6]


def opposite(corner: Corner) -> Corner:
    return rotated_corner(corner, 3)


# Each corner's holes, from its tip inward.
HOME = {corner: [rotated(hole, i) for hole in range(10)] for i, corner in enumerate(CORNERS)}
GOAL = {corner: HOME[opposite(corner)] for corner in CORNERS}
# The holes of the four corners that are neither the player's start nor their goal.
FOREIGN = {
    player: frozenset(h for c in CORNERS if c not in (player, opposite(player)) for h in HOME[c])
    for player in CORNERS
}
HEXAGON = [hole for hole in HOLES if not any(hole in holes for holes in HOME.values())]
CENTRE = _HOLE_AT[0, 0]
TIPS = [holes[0] for holes in HOME.values()]
NOTCHES = [hole for hole in HEXAGON if len(neighbours(hole)) == 5]
