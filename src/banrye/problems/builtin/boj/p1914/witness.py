from banrye.problems.families.towers_witness import replay

__all__ = ["replay"]
