from functools import partial

from banrye.problems.families import breaks_witness

LABELS = breaks_witness.LABELS
replay = partial(breaks_witness.replay, has_nights=False)
