"""4th of July on paper and in the lab."""
