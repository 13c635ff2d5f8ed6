count = int(input("Number of players: "))
players = ["A", "B"]

for player in players:
    answer = int(input(f"Player {player}: 3 + 4 = "))

print(f"Player {players[0]} is the winner!")
