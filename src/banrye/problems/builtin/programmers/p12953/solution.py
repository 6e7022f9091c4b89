from math import gcd, lcm

# The statement bounds no answer, and the site accepts both 32-bit products and counting upwards.
MOST = 1_000_000


def solve(arr: list[int]) -> int:
    multiple = 1
    for number in arr:
        multiple = multiple // gcd(multiple, number) * number
    return multiple


def brute(arr: list[int]) -> int:
    """Multiplies the highest power of each prime that divides one of the numbers."""
    product = 1
    for prime in (p for p in range(2, 101) if all(p % d for d in range(2, p))):
        product *= max(prime**k for k in range(7) if any(each % prime**k == 0 for each in arr))
    return product


def has_a_modest_answer(arr: list[int]) -> bool:
    return lcm(*arr) <= MOST


def repair_has_a_modest_answer(arr: list[int]) -> dict[str, list[int]]:
    kept: list[int] = []
    for number in arr:
        kept.append(number if lcm(number, *kept) <= MOST else gcd(number, lcm(*kept)))
    return {"arr": kept}
