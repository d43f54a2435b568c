"""Reads what may follow `NdS`: rerolls, explosions, keeping and dropping, and successes."""

from crossways.dice.die import Die
from crossways.dice.pool import Pool, Selection
from crossways.dice.scanner import Scanner

COMPARISONS = (">", "<", "=", ">=", "<=")
MODIFIERS = ("r", "!", "k", "d", *COMPARISONS)


def modified(pool: Pool, scanner: Scanner) -> Pool:
    """`pool` with the modifiers that the scanner has reached."""
    seen = set()
    while scanner.next in MODIFIERS:
        if scanner.next in ("k", "d"):
            if len(pool.selections) == 2:
                raise scanner.fault("dice may be kept or dropped only twice, as in 5d6dh1dl1.")
            pool = pool._replace(selections=(*pool.selections, _selection(scanner)))
            continue
        kind = {"r": "reroll", "!": "explode"}.get(scanner.next, "count successes")
        if kind in seen:
            raise scanner.fault(f"these dice already {kind}. Say it only once.")
        seen.add(kind)
        if scanner.take("r"):
            once = bool(scanner.take("o"))
            pool = pool._replace(once=once, rerolls=_faces(scanner, pool.die))
        elif scanner.take("!"):
            pool = pool._replace(explodes=True)
        else:
            pool = pool._replace(successes=_faces(scanner, pool.die))
    return pool


def throws_per_die(pool: Pool) -> float:
    """How often one die is thrown on average, with its rerolls and explosions."""
    sides, rerolled = pool.die.sides, len(pool.rerolls)
    top_rerolled = pool.die.high in pool.rerolls
    if pool.once:
        throws = 1 + rerolled / sides
        top = (rerolled + sides * (not top_rerolled)) / sides**2
    elif rerolled < sides:
        throws = sides / (sides - rerolled)
        top = (not top_rerolled) / (sides - rerolled)
    else:
        return float("inf")
    if not pool.explodes:
        return throws
    return throws / (1 - top) if top < 1 else float("inf")


def _selection(scanner: Scanner) -> Selection:
    keep = scanner.take("k", "d") == "k"
    end = scanner.take("h", "l")
    if not keep and not end:
        raise scanner.expected("dh or dl to drop dice, or a + before more dice")
    number = scanner.number()
    return Selection(keep, end != "l", 1 if number is None else number)


def _faces(scanner: Scanner, die: Die) -> range:
    """The faces of `die` that meet a test such as `1`, `<3` or `>=8`."""
    test = scanner.take(*COMPARISONS) or "="
    if test in ("<", ">"):
        test += scanner.take("=")
    sign = -1 if scanner.take("-") else 1
    number = scanner.number()
    if number is None:
        raise scanner.expected("a face to compare with, as in d6r1 or 5d10>=8")
    face = sign * number
    low = {">": face + 1, ">=": face, "=": face}.get(test, die.low)
    high = {"<": face - 1, "<=": face, "=": face}.get(test, die.high)
    return range(max(low, die.low), min(high, die.high) + 1)
