from collections import Counter, defaultdict
from string import ascii_lowercase

from banrye.inputs.formats.dice import Dice


def totals_of(genres: list[str], plays: list[int]) -> Counter[str]:
    totals = Counter[str]()
    for genre, count in zip(genres, plays, strict=True):
        totals[genre] += count
    return totals


def solve(genres: list[str], plays: list[int]) -> list[int]:
    songs_of = defaultdict(list)
    # Sorting is stable, so songs with equal plays stay in order of number.
    for song in sorted(range(len(plays)), key=lambda song: -plays[song]):
        songs_of[genres[song]].append(song)
    album = []
    for genre, _ in totals_of(genres, plays).most_common():
        album += songs_of[genre][:2]
    return album


def brute(n: int, genres: list[str], plays: list[int]) -> list[int]:
    """Counts, for each song, those of its genre that beat it."""
    chosen = []
    for song in range(n):
        kin = [other for other in range(n) if genres[other] == genres[song]]
        rank = sum((plays[other], song) > (plays[song], other) for other in kin)
        chosen += [(-sum(plays[other] for other in kin), rank, song)] * (rank < 2)
    return [song for *_, song in sorted(chosen)]


def brute_fits(n: int) -> bool:
    return n <= 300


def has_few_unequal_genres(genres: list[str], plays: list[int]) -> bool:
    totals = totals_of(genres, plays)
    return len(set(totals.values())) == len(totals) < 100


def with_genres(dice: Dice, n: int, kinds: int, plays: range) -> dict[str, object]:
    names = ["".join(dice.picks(ascii_lowercase, dice.between(1, 10))) for _ in range(kinds)]
    return {"genres": dice.picks(names, n), "plays": dice.picks(plays, n)}


def shape_random(dice: Dice) -> dict[str, object]:
    n = dice.size("N")
    return with_genres(dice, n, min(dice.between(n // 4 + 1, n), 99), range(1, 10_001))


def shape_ties(dice: Dice) -> dict[str, object]:
    least = dice.pick([1, 500, 9998])
    return with_genres(dice, dice.size("N"), dice.between(1, 4), range(least, least + 3))
