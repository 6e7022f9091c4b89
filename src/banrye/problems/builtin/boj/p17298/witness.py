from banrye.problems.families.stacks_witness import LABELS, replay

__all__ = ["LABELS", "replay"]
