"""Small models distilled from a teacher's scores.

The neural student is made by `moodlake distill`, and reads a sentence encoder's vectors. The fast
student is made by a run, and is a linear model over words. Both learn from `lessons`, are stored
by `saved`, and can lead a cascade.
"""
