from banrye.problems.families.towers import HANOI

METHODS = HANOI
