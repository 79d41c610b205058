"""Petrol Panic on paper and in the lab."""
