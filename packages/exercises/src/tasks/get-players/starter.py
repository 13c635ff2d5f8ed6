def get_players():
    count = int(input("Enter number of players: "))
    return ["A", "B"]
