from datetime import date

DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
WEEK = ["FRI", "SAT", "SUN", "MON", "TUE", "WED", "THU"]


def solve(a: int, b: int) -> str:
    days_gone = sum(DAYS_IN_MONTH[: a - 1]) + b - 1
    return WEEK[days_gone % 7]


def brute(a: int, b: int) -> str:
    """Asks the calendar."""
    return date(2016, a, b).ctime()[:3].upper()


def is_a_date(a: int, b: int) -> bool:
    return b <= DAYS_IN_MONTH[a - 1]
