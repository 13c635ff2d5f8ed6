import random

highest = int(input("Highest level: "))

left = random.randint(1, 9)
right = random.randint(1, 9)
answer = int(input(f"{left} + {right} = "))
if answer == left + right:
    print("Correct!")
