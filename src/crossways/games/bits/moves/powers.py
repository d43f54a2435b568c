"""Spells and special abilities: gaining them, correcting them, and using an ability."""

from typing import Any

from msgspec.structs import replace

from crossways.engine import Choice, Flag, Form, Number, Option, Play, State, Text, move, options
from crossways.errors import BadInput
from crossways.games.bits.characters.belongings import knows, refuse_second, teach
from crossways.games.bits.characters.sheet import Ability, Character, Spell, swapped, use_ability
from crossways.games.bits.equipment.gear import HIGHEST_TIER
from crossways.games.bits.moves.fields import anyone, chosen, first_of, nobody_can, who_field
from crossways.games.bits.table_rows import ROLL, named_row_options, read_spell, roll_on
from crossways.games.common.rolls import find_table
from crossways.games.common.story import tell

SPELL_EFFECTS = options(("harm", "heal", "summon", "other"))
ABILITY_EFFECTS = options(
    {
        "other": "As we agree",
        "escape": "Escapes a hit or a capture, with no roll",
        "sell": "Sells the cheapest item a tier higher",
    }
)
_FREELY = "freely"
_PERIODS = options({"day": "A day", "deal": "A deal", _FREELY: "No limit"})
_USUAL_NAMES = {"escape": "Narrow escape", "sell": "Silver tongue"}
_PARTY: dict[str, Any] = {"group": "Party", "button": "Save"}


def _named(form: Form) -> bool:
    return bool(form["name"])


@move(
    "spell",
    "Learn a spell",
    who_field(anyone),
    Text("name", "Name", required=False, hint="Leave it empty to pick or roll from the table"),
    Choice("effect", "Effect", options=SPELL_EFFECTS, default="other", style="chips", when=_named),
    Number("tier", "Tier", low=1, high=HIGHEST_TIER, default="1", when=_named),
    Text("notes", "What it does", required=False, when=_named),
    rule="Magic",
    group="Party",
    button="Learn",
    unless=nobody_can(anyone, in_fights=True),
)
def spell(play: Play, who: Character, name: str, **about: Any) -> None:
    """Add a spell of your own, or one from the table. Its tier is its difficulty and its effect."""
    learnt = Spell(name, **about) if name else _from_table(play, who)
    refuse_second(who, learnt.name, who.spells)
    teach(play, who, learnt, "learns a spell")


def _from_table(play: Play, who: Character) -> Spell:
    rows = [o for o in named_row_options(find_table(play, "Spells")) if not knows(who, o.label)]
    if not rows[1:]:
        raise BadInput(f"{who.name} knows every spell on the table. Name a new one.", "name")
    field = Choice("spell", "Spell", options=rows, default=ROLL)
    row = play.ask("spell", f"Which spell does {who.name} learn?", field, rolls=True)["spell"]
    return read_spell(
        roll_on(play, "Spells", "Magic", lambda r: knows(who, r)) if row == ROLL else row
    )


def _no_spells(state: State, who: Character) -> str | None:
    return None if who.spells else f"{who.name} knows no spells."


def _spells(form: Form) -> list[Option]:
    return [Option(each.name, item=each) for each in chosen(form).spells]


def _spell(form: Form) -> Spell:
    return form["spell"] or Spell("")


@move(
    "correct-spell",
    "Correct a spell",
    who_field(_no_spells),
    Choice("spell", "Spell", options=_spells, resets=True),
    Text("name", "Name", default=lambda form: _spell(form).name),
    Choice("effect", "Effect", options=SPELL_EFFECTS, default=lambda form: _spell(form).effect),
    Number("tier", "Tier", low=1, high=HIGHEST_TIER, default=lambda form: str(_spell(form).tier)),
    Text("notes", "What it does", required=False, default=lambda form: _spell(form).notes),
    Flag("remove", "Take it off the sheet"),
    rule="Corrections",
    unless=nobody_can(_no_spells, in_fights=True),
    **_PARTY,
)
def correct_spell(play: Play, who: Character, spell: Spell, remove: bool, **values: Any) -> None:
    """Change a spell, or take it away."""
    refuse_second(who, values["name"], swapped(who.spells, spell))
    kept = () if remove else (replace(spell, **values),)
    play.change(who, "corrected", spells=swapped(who.spells, spell, *kept))


def _counted(form: Form) -> bool:
    return bool(form["per"] != _FREELY)


def _ability_from(per: Any, uses: int | None, used: int | None = 0, **values: Any) -> Ability:
    if per == _FREELY:
        return Ability(**values)
    return Ability(per=per, uses=uses or 1, used=min(used or 0, uses or 1), **values)


@move(
    "ability",
    "Add a special ability",
    who_field(anyone),
    Choice("effect", "What it does", options=ABILITY_EFFECTS, default="other", resets=True),
    Text("name", "Name", default=lambda form: _USUAL_NAMES.get(form["effect"], "")),
    Choice(
        "per",
        "Its uses last",
        options=_PERIODS,
        default=lambda form: "deal" if form["effect"] == "sell" else "day",
        style="chips",
    ),
    Number("uses", "Uses", low=1, high=99, default="1", when=_counted),
    Text("notes", "Notes", required=False),
    rule="Special abilities",
    group="Party",
    button="Add",
    unless=nobody_can(anyone, in_fights=True),
)
def ability(play: Play, who: Character, **values: Any) -> None:
    """Anything that you agree a character can do. The app counts its uses a day, or a deal."""
    refuse_second(who, values["name"], who.abilities)
    play.change(who, "a special ability", abilities=(*who.abilities, _ability_from(**values)))


def _no_abilities(state: State, who: Character) -> str | None:
    return None if who.abilities else f"{who.name} has no special abilities."


def _ability(form: Form) -> Ability:
    return form["ability"] or Ability("")


@move(
    "correct-ability",
    "Correct an ability",
    who_field(_no_abilities),
    Choice(
        "ability",
        "Ability",
        options=lambda form: [Option(each.name, item=each) for each in chosen(form).abilities],
        resets=True,
    ),
    Text("name", "Name", default=lambda form: _ability(form).name),
    Choice("effect", "What it does", options=ABILITY_EFFECTS, default=lambda f: _ability(f).effect),
    Choice("per", "Its uses last", options=_PERIODS, default=lambda f: _ability(f).per or _FREELY),
    Number("uses", "Uses", low=1, high=99, default=lambda f: str(_ability(f).uses), when=_counted),
    Number("used", "Spent", low=0, high=99, default=lambda f: str(_ability(f).used), when=_counted),
    Text("notes", "Notes", required=False, default=lambda form: _ability(form).notes),
    Flag("remove", "Take it off the sheet"),
    rule="Corrections",
    unless=nobody_can(_no_abilities, in_fights=True),
    **_PARTY,
)
def correct_ability(
    play: Play, who: Character, ability: Ability, remove: bool, **values: Any
) -> None:
    """Change a special ability or its uses, or take it away."""
    refuse_second(who, values["name"], swapped(who.abilities, ability))
    kept = () if remove else (_ability_from(**values),)
    play.change(who, "corrected", abilities=swapped(who.abilities, ability, *kept))


def _unusable(ability: Ability) -> str | None:
    if ability.effect == "sell":
        return f"{ability.name} is used in a sale: choose it when you sell."
    return None if ability.ready else f"{ability.name} has no uses left this {ability.per}."


def _nothing_to_use(state: State, who: Character) -> str | None:
    reasons = [_unusable(each) for each in who.abilities]
    return _no_abilities(state, who) or (reasons[0] if all(reasons) else None)


def _usable(form: Form) -> list[Option]:
    abilities = chosen(form).abilities
    return [Option(a.name, str(a), a.notes, a, _unusable(a)) for a in abilities]


@move(
    "use",
    "Use an ability",
    who_field(_nothing_to_use),
    Choice("ability", "Ability", options=_usable, default=first_of(_usable), style="chips"),
    Text("text", "What happens?", long=True, required=False),
    rule="Special abilities",
    button="Use it",
    unless=nobody_can(_nothing_to_use, in_fights=True),
)
def use(play: Play, who: Character, ability: Ability, text: str) -> None:
    """Spend one use of a special ability, such as slipping away from capture. It takes no roll."""
    use_ability(play, who, ability)
    tell(play, text)
