from banrye.problems.families.towers_story import TowerStory

STORY = TowerStory
