# Exact count 2^N - 1, then three-step recursion for the moves when N <= 20.
import sys


def move_tower(discs, source, spare, target, lines):
    if discs == 1:
        lines.append(f"{source} {target}")
        return
    move_tower(discs - 1, source, target, spare, lines)
    lines.append(f"{source} {target}")
    move_tower(discs - 1, spare, source, target, lines)


def main():
    discs = int(sys.stdin.readline())
    lines = [str(2**discs - 1)]
    if discs <= 20:
        move_tower(discs, 1, 2, 3, lines)
    print("\n".join(lines))


if __name__ == "__main__":
    main()
