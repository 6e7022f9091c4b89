from collections import Counter


def minute_of(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])


def solve(fees: list[int], records: list[str]) -> list[int]:
    free, base, unit, rate = fees
    parked = Counter[str]()
    for time, car, way in map(str.split, records):
        # Arriving counts to the end of the day, and leaving takes the rest back.
        rest_of_day = minute_of("23:59") - minute_of(time)
        parked[car] += rest_of_day if way == "IN" else -rest_of_day
    return [base + (max(parked[car] - free, 0) + unit - 1) // unit * rate for car in sorted(parked)]


def brute(fees: list[int], records: list[str]) -> list[int]:
    """Looks at the car park every minute."""
    inside, minutes = set[str](), Counter[str]()
    for now in range(1439):
        inside ^= {each[6:10] for each in records if each[:5] == f"{now // 60:02}:{now % 60:02}"}
        minutes.update(inside)
    return [
        fees[1] + fees[3] * len(range(fees[0], minutes[car], fees[2])) for car in sorted(minutes)
    ]


def brute_fits(records: list[str]) -> bool:
    return len(records) <= 30


def alternates(records: list[str]) -> bool:
    return repair_alternates(records)["records"] == records


def repair_alternates(records: list[str]) -> dict[str, list[str]]:
    inside, kept = set[str](), dict[tuple[str, str], str]()
    for time, car, _ in map(str.split, records):
        if (time, car) not in kept and (car in inside or time != "23:59"):
            inside ^= {car}
            kept[time, car] = f"{time} {car} {'IN' if car in inside else 'OUT'}"
    return {"records": list(kept.values())}
