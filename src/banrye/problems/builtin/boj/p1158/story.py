from banrye.problems.families.circles_story import JosephusStory

STORY = JosephusStory
