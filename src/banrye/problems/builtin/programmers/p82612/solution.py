def solve(price: int, money: int, count: int) -> int:
    return max(price * count * (count + 1) // 2 - money, 0)


def brute(price: int, money: int, count: int) -> int:
    """Pays ride by ride."""
    for ride in range(1, count + 1):
        money -= price * ride
    return -money if money < 0 else 0
