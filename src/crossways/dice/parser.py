"""Turns dice notation into an expression, refusing any that could not be rolled.

sum     = product (("+" | "-") product)*
product = signed (("*" | "/") signed)*
signed  = ("+" | "-")* (number | dice | "(" sum ")")
dice    = [number] "d" (number | "%" | "F") modifier*
"""

from collections.abc import Callable
from functools import lru_cache

from crossways.dice import limits
from crossways.dice.die import FATE, Die, d
from crossways.dice.expression import Expression, Number, Term, joined
from crossways.dice.modifiers import COMPARISONS, MODIFIERS, modified, throws_per_die
from crossways.dice.pool import Digits, Pool
from crossways.dice.scanner import Scanner
from crossways.errors import BadInput

_DIGIT_DICE = {d(66): 2, d(666): 3}


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    notation, _, label = text.partition("#")
    notation = notation.strip()
    if not notation:
        raise BadInput("There is nothing to roll. Give some dice, such as 2d6+1.")
    if len(notation) > limits.MOST_CHARACTERS:
        raise BadInput(
            f"That expression is too long. The most is {limits.MOST_CHARACTERS:,} characters."
        )
    parser = _Parser(notation)
    term = parser.whole()
    return Expression(notation, label.strip(), term, "".join(parser.layout), parser.dice > 0)


class _Parser:
    def __init__(self, notation: str) -> None:
        self.scanner = Scanner(notation)
        self.layout: list[str] = []
        self.dice = 0
        self.throws = 0.0
        self.brackets = 0

    def whole(self) -> Term:
        term = self.sum()
        if self.scanner.next == ")":
            raise self.scanner.fault("this bracket was never opened. Remove it, or add a (.")
        if self.scanner.next in COMPARISONS:
            raise self.scanner.fault("a success count goes straight after its dice: 5d10>=8.")
        if self.scanner.next:
            raise self.scanner.expected("+, -, * or /, or # before a label")
        return term

    def sum(self) -> Term:
        return self.chain(self.product, "+", "-")

    def product(self) -> Term:
        return self.chain(self.signed, "*", "/")

    def chain(self, operand: Callable[[], Term], *signs: str) -> Term:
        term = operand()
        while sign := self.scanner.take(*signs):
            self.layout.append(f" {sign} ")
            start = self.scanner.at
            right = operand()
            if sign == "/" and right.bounds() == (0, 0):
                raise self.scanner.fault("nothing can be divided by zero.", start)
            term = joined(term, sign, right)
            if max(map(abs, term.bounds())) > limits.LARGEST_NUMBER:
                problem = f"the total could be too large. The most is {limits.LARGEST_NUMBER:,}."
                raise self.scanner.fault(problem, start)
        return term

    def signed(self) -> Term:
        negative = False
        while sign := self.scanner.take("+", "-"):
            negative ^= sign == "-"
        if not negative:
            return self.atom()
        self.layout.append("-")
        return joined(Number(0), "-", self.atom())

    def atom(self) -> Term:
        if self.scanner.next == "(":
            return self.bracketed()
        start = self.scanner.at
        number = self.scanner.number()
        if self.scanner.take("d"):
            return self.pool(1 if number is None else number, start)
        if number is None:
            raise self.scanner.expected("a number or dice, such as 3 or 2d6")
        self.layout.append(str(number))
        return Number(number)

    def bracketed(self) -> Term:
        self.brackets += 1
        if self.brackets > limits.MOST_BRACKETS:
            raise self.scanner.fault(f"brackets may be nested only {limits.MOST_BRACKETS} deep.")
        self.layout.append(self.scanner.take("("))
        term = self.sum()
        if not self.scanner.take(")"):
            raise self.scanner.expected("+, -, * or /, or a ) to close the bracket")
        self.layout.append(")")
        self.brackets -= 1
        return term

    def pool(self, size: int, start: int) -> Pool | Digits:
        die = self.die()
        pool: Pool | Digits
        if places := _DIGIT_DICE.get(die):
            if self.scanner.next in MODIFIERS:
                raise self.scanner.fault(f"{die.name} is read as digits, and takes no modifiers.")
            pool = Digits(size, places)
            self.allow(size * places, 1, start)
        else:
            pool = modified(Pool(size, die), self.scanner)
            self.allow(size, throws_per_die(pool), start)
        self.layout.append(self.scanner.since(start).replace("f", "F") + " ({})")
        return pool

    def die(self) -> Die:
        if letter := self.scanner.take("%", "f"):
            return FATE if letter == "f" else d(100)
        start = self.scanner.at
        sides = self.scanner.number()
        if sides is None:
            raise self.scanner.expected("the number of sides, as in 2d6, d% or 4dF")
        if not 1 <= sides <= limits.MOST_SIDES:
            raise self.scanner.fault(f"a die has from 1 to {limits.MOST_SIDES:,} sides.", start)
        return d(sides)

    def allow(self, dice: int, throws_each: float, start: int) -> None:
        """Add a pool to the expression's tally, unless it is one too many."""
        self.dice += dice
        self.throws += dice * throws_each
        if throws_each == float("inf"):
            problem = "these dice would never stop. Leave a face that is not rolled again."
        elif self.dice > limits.MOST_DICE:
            problem = f"too many dice. The most is {limits.MOST_DICE:,}."
        elif self.throws > limits.MOST_THROWS:
            problem = "these dice would be rolled again too often. Reroll fewer faces."
        else:
            return
        raise self.scanner.fault(problem, start)
