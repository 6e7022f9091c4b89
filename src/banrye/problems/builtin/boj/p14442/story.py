from banrye.problems.families.breaks_story import BreaksStory

STORY = BreaksStory
