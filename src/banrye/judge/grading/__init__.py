"""Running one built program on one test under the site's limits, and grading what it did."""
