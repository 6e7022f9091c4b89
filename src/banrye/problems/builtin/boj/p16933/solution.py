from banrye.problems.families.breaks import breaks_problem

METHODS = breaks_problem(has_nights=True)
