from banrye.problems.families.josephus import JOSEPHUS

METHODS = JOSEPHUS
