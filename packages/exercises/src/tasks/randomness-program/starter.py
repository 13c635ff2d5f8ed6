import random

low, high = input("Minimum and maximum: ").split()
precision = int(input("Precision: "))
count = int(input("Count: "))
