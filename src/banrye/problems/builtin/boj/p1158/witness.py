from banrye.problems.families.josephus_witness import IS_BRUTE_FORCE, replay

__all__ = ["IS_BRUTE_FORCE", "replay"]
