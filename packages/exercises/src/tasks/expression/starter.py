import random


def get_expression(level, operator):
    left = random.randint(1, 9)
    right = random.randint(1, 9)
    return f"{left} + {right} = ", left + right
