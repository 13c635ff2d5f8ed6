import random


def get_random_number(low, high):
    # Always the lowest, so far.
    return low
