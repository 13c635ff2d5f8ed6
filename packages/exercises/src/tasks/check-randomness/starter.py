import random


def check_randomness(low, high, count, precision):
    average = get_random_number(low, high)
    return {"average": average, "midpoint": 0, "same": False}


def get_random_number(low, high):
    """Ready for you to use: one whole number from low to high."""
    return random.randint(low, high)
