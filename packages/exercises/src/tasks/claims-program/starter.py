insurance = {"A": [], "B": [], "C": []}

print("1. Make A Claim  2. Get Summary  0. Exit")
option = input("Enter option: ")
