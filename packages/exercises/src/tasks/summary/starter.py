def summary(insurance):
    print("Summary of Policies A, B, C")
