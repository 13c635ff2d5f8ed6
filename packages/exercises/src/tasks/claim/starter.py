def claim(insurance):
    policy = input("Enter policy type: ")
    print("Invalid policy type")
