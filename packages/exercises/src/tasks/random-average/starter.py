import random


def get_random_average(low, high, count):
    # This is only one number. Draw them all.
    return get_random_number(low, high)


def get_random_number(low, high):
    """Ready for you to use: one whole number from low to high."""
    return random.randint(low, high)
