import re


def solve(phone_number: str) -> str:
    return "*" * (len(phone_number) - 4) + phone_number[-4:]


def brute(phone_number: str) -> str:
    """Hides each digit that has four more after it."""
    return re.sub(".(?=....)", "*", phone_number)
