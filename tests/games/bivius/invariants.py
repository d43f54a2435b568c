from crossways.games.bivius.characters import Character


def check(state):
    characters = state.all(Character)
    assert len({character.name.casefold() for character in characters}) == len(characters)
    for character in characters:
        stats = [stat.casefold() for stat in character.high + character.low]
        assert len(set(stats)) == len(stats)
        assert character.brownies >= 0
