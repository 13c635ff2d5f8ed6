import random

count = int(input("Number of players: "))
names = []
for seat in range(count):
    names.append(input("Name: "))

code = "".join(random.sample("RGBYOP", 4))
guess = input(f"{names[0]}, your guess: ")
