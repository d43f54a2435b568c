"""Players write "knives" and "2 wolves", where the charts and tables have one of each."""

_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))


def singulars(name: str) -> list[str]:
    """The name, and what it might be the plural of."""
    return [name, *(name.removesuffix(many) + one for many, one in _ENDINGS if name.endswith(many))]
