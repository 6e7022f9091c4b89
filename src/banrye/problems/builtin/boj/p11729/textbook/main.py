# Three-step recursion: clear the smaller discs, move the largest, put them back on it.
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
    move_tower(discs, 1, 2, 3, lines)
    print("\n".join(lines))


if __name__ == "__main__":
    main()
