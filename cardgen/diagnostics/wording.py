"""Words that messages share."""


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def quoted_in(message: str) -> str:
    """The value at fault, which a message quotes before any other, or the start of a long one."""
    return message.partition('"')[2].partition('"')[0].removesuffix("...")
